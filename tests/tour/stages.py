"""What the projector shows."""

from tests.tour.visit import walks_of

WALKS, walk = walks_of("stage")
REVEALED = ".trivia-reveal"


@walk
def event(visit):
    event = visit.event("lively")
    visit.project(event, f"/stage/events/{event.id}", ".stage-invitation img")
    yield "welcome"
    visit.project(event, f"/stage/ranking/{event.id}", ".ranking-row")
    yield "ranking"
    path = f"{event.ranking}/stage"
    visit.afterwards(event.staff.patch, path, {"mode": "live"})
    event.staff.patch(path, {"mode": "podium", "revealed": 1})
    visit.see(".ranking-winner-name")
    yield "third-place"
    event.staff.patch(path, {"revealed": 3})
    visit.see(".ranking-winner-name >> nth=2")
    yield "podium"


@walk
def room(visit):
    event = visit.event("lively")
    room = visit.room(event)
    visit.open(room.stage_page, ".trivia-lobby")
    yield "empty"
    room.fill()
    visit.see(".trivia-crowd li >> nth=11")
    yield "lobby"
    room.command("start")
    for kind, question in visit.venue.questions.items():
        room.answer()
        visit.see(f".asked-wording:has-text('{question['text']}')")
        yield kind
        room.reveal()
        visit.see(REVEALED)
        yield f"{kind}-reveal"
        room.go_on()
    visit.see(".podium")
    yield "podium"


@walk
def media(visit):
    room = visit.room(visit.event("show"))
    room.fill()
    room.command("start")
    visit.open(room.stage_page, ".asked-film")
    for screen, ready in {
        "video": ".asked-film",
        "audio": ".asked-sound",
        "icons": ".option-icon",
    }.items():
        visit.see(ready)
        yield screen
        room.answer()
        room.reveal()
        visit.see(REVEALED)
        yield f"{screen}-reveal"
        room.go_on()


@walk
def quick_room(visit):
    """Its host projects their own page."""
    room = visit.room()
    room.fill()
    visit.open(room.host_page, ".trivia-chips")
    visit.see(".trivia-crowd li >> nth=4")
    yield "lobby"
    room.start()
    room.answer()
    visit.see(".asked-board")
    yield "question"
    room.reveal()
    visit.see(REVEALED)
    yield "reveal"
    room.close()
    visit.see(".podium")
    yield "podium"


@walk
def games(visit):
    event = visit.event("lively")
    for game, ready in {
        "trivia": ".activity-ranking-row",
        "memory": ".activity-ranking-row",
        "puzzle": ".activity-ranking-row",
        "wheel": ".activity-ranking-row",
        "wordcloud": ".cloud-word",
        "fighter": ".fighter-ring",
    }.items():
        visit.project(event, event.games[game].stage_page, ready)
        yield game


@walk
def poll(visit):
    event = visit.event("lively")
    poll = event.games["polls"]
    questions = event.staff.get(poll.api)["settings"]["questions"]
    path = f"{poll.api}/controls"
    visit.afterwards(event.staff.patch, path, {"question": questions[0]["id"], "hidden": False})
    visit.project(event, poll.stage_page, ".poll-chart")
    for question in questions:
        event.staff.patch(path, {"question": question["id"]})
        visit.see(f".poll-stage h1:has-text('{question['text']}')")
        yield question["kind"].replace("_", "-")
    event.staff.patch(path, {"question": questions[0]["id"], "hidden": True})
    visit.see(".poll-veil li")
    yield "hidden"


@walk
def states(visit):
    empty, spare = visit.event("empty"), visit.event("spare")
    visit.project(empty, f"/stage/ranking/{empty.id}", ".ranking-invitation, .stage-invitation")
    yield "no-points"
    for game, ready in {
        "polls": ".poll-chart",
        "wordcloud": ".cloud-stage",
        "memory": ".activity-ranking-none",
    }.items():
        unplayed = spare.publish(game)
        visit.project(spare, unplayed.stage_page, ready)
        yield f"unplayed-{game}"
    spare.staff.patch(unplayed.api, {"active": False})
    visit.see(".activity-barrier")
    yield "closed"
    emptied = spare.publish(
        "wheel", prizes=[{"name": name, "stock": 0} for name in ("Tablet", "Café", "Mouse")]
    )
    visit.project(spare, emptied.stage_page, ".wheel-stamp")
    yield "sold-out"
    visit.open(f"/stage/events/{empty.id}", ".empty")
    yield "no-link"


@walk
def wordy(visit):
    event = visit.event("wordy")
    visit.project(event, f"/stage/events/{event.id}", ".stage-invitation img")
    yield "welcome"
    visit.project(event, f"/stage/ranking/{event.id}", ".ranking-row")
    yield "ranking"
    for game, ready in {
        "trivia": ".activity-ranking-row",
        "polls": ".poll-chart",
        "wheel": ".wheel-disc",
    }.items():
        visit.project(event, event.games[game].stage_page, ready)
        yield game
    room = visit.room(event)
    room.fill()
    room.command("start")
    room.answer()
    visit.open(room.stage_page, ".asked-board")
    yield "question"
    room.reveal()
    visit.see(REVEALED)
    yield "reveal"
    room.go_on()
    visit.see(".podium")
    yield "podium"
