"""A published poll, and voting in it through the API."""

from tests.support.activities import Activity

DRINK = {
    "id": "drink",
    "text": "¿Qué tomas? ☕",
    "options": [
        {"id": "coffee", "text": "Café ☕"},
        {"id": "tea", "text": "Té 🍵"},
        {"id": "water", "text": "Agua"},
    ],
}
WORD = {"id": "word", "kind": "text", "text": "Una palabra", "chart": "horizontal_bars"}
AGAIN = {"id": "again", "kind": "yes_no", "text": "¿Volverías?", "chart": "pie"}


def publish(admin, event, *questions, **settings) -> Activity:
    given = {"title": "Opinión", "questions": list(questions or [DRINK]), **settings}
    made = admin.post("/polls/activities", {"event_id": event["id"], "settings": given})["id"]
    admin.post(f"/polls/activities/{made}/publish")
    return Activity(
        made, f"/polls/activities/{made}", f"/play/polls/{made}", f"/stage/polls/{made}"
    )


def republish(admin, poll, **changes):
    admin.put(poll.api, {"settings": admin.get(poll.api)["settings"] | changes})
    admin.post(f"{poll.api}/publish")


def ballot(question, answer):
    """A list is the options chosen, and a string is typed."""
    given = {"text": answer} if isinstance(answer, str) else {"options": answer}
    return {"type": "vote", "question": question, **given}


def begin(client, poll):
    """Where the play's actions go."""
    return f"/polls/plays/{client.post(f'{poll.api}/plays')['id']}/actions"


def vote(client, poll, *answers, **options):
    """Answer the questions in order."""
    play = client.post(f"{poll.api}/plays")
    actions = f"/polls/plays/{play['id']}/actions"
    for answer in answers:
        if not play["view"]["question"]:
            play = client.post(actions, {"type": "next"})
        play = client.post(actions, ballot(play["view"]["question"]["id"], answer), **options)
    return play


def counts(tally, index=0):
    return {c["text"] or c["id"]: c["votes"] for c in tally["questions"][index]["counts"]}
