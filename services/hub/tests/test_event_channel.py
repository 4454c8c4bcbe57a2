import asyncio
import io
import json
from uuid import uuid4

import nats
import pytest
import segno

from tests.support.activities import (
    direct,
    draft,
    from_now,
    moderate,
    publish,
    stage_token,
    wait_until_listed,
)


def titles(frame):
    return [offer["title"] for offer in frame["open"]]


def lists(channel, *wanted):
    return channel.until("event", lambda frame: titles(frame) == list(wanted))


@pytest.fixture
def watch(event, open_channel):
    return lambda token: open_channel(f"/hub/events/{event['id']}", token)


@pytest.fixture
def tell(fleet, event):
    """Send hub listings as a game would, in exactly this order."""

    async def send(listings):
        bus = await nats.connect(fleet.nats_url)
        for listing in listings:
            whole = {
                "kind": "listing",
                "event_id": event["id"],
                "game": "dice",
                "target": "activity",
                "listed": True,
                "version": 1,
                "id": str(uuid4()),
                "created_at": from_now(),
                **listing,
            }
            subject = f"engage.bulletins.{whole['event_id']}"
            await bus.jetstream().publish(subject, json.dumps(whole).encode())
        await bus.close()

    return lambda *listings: asyncio.run(send(listings))


def test_a_phone_sees_activities_come_and_go_but_never_a_draft(admin, event, join, watch):
    phone = watch(join(event["code"], "Ana").token)
    draft(admin, event, "Borrador")
    first, second = publish(admin, event, "Uno"), publish(admin, event, "Dos")
    lists(phone, "Uno", "Dos")

    admin.patch(first.api, {"active": False})
    lists(phone, "Dos")
    admin.delete(second.api)
    lists(phone)
    assert "Borrador" not in json.dumps(phone.seen)


def test_opening_hours_take_effect_with_nobody_touching_anything(admin, event, join, watch, tell):
    phone = watch(join(event["code"], "Ana").token)
    phone.until("event")

    tell(
        {"title": "Mañana", "opens_at": from_now(days=1)},
        {"title": "Se va", "closes_at": from_now(seconds=3)},
        {"title": "Llega", "opens_at": from_now(seconds=3)},
    )

    lists(phone, "Llega")
    assert "Mañana" not in json.dumps(phone.seen, ensure_ascii=False)
    watch(admin.token).until("programme", lambda frame: len(frame["offers"]) == 3)


def test_an_older_listing_never_replaces_a_newer_one_nor_a_deleted_one(admin, watch, tell):
    kept, gone = str(uuid4()), str(uuid4())
    staff = watch(admin.token)
    tell(
        {"id": gone, "version": 2, "title": "Borrada", "deleted": True},
        {"id": kept, "version": 3, "title": "Nueva"},
    )
    lists(staff, "Nueva")

    tell(
        {"id": kept, "version": 2, "title": "Vieja"},
        {"id": gone, "version": 9, "title": "Resucitada"},
        {"title": "De un evento que ya no existe", "event_id": str(uuid4())},
        {"title": "Última"},
    )

    assert titles(staff.until("event", lambda f: "Última" in titles(f))) == ["Nueva", "Última"]


def test_a_closed_event_offers_nothing_and_a_deleted_one_ends_its_channel(
    admin, event, join, watch
):
    publish(admin, event)
    phone = watch(join(event["code"], "Ana").token)
    lists(phone, "Capitales")

    admin.patch(f"/hub/events/{event['id']}", {"active": False, "name": "Clausura"})
    phone.until("event", name="Clausura", active=False, open=[])
    admin.delete(f"/hub/events/{event['id']}")
    phone.until("error", code="event_not_found", fatal=True)


def test_a_rename_reaches_its_owner_alone_and_a_ban_closes_their_socket(admin, event, join, watch):
    ana, luis = join(event["code"], "Ana"), join(event["code"], "Luis")
    hers, his = watch(ana.token), watch(luis.token)
    his.until("name", name="Luis")

    moderate(admin, event, ana.id, name="Anita")
    hers.until("name", name="Anita")
    watch(ana.token).until("name", name="Anita")
    moderate(admin, event, ana.id, status="banned")
    hers.until("error", code="participant_banned", fatal=True)

    his.drain()
    assert "Anita" not in json.dumps(his.seen)


def test_phones_hear_nothing_of_joins_or_blanking(admin, event, join, watch):
    phone = watch(join(event["code"], "Ana").token)
    stage = watch(stage_token(admin, event))
    phone.until("name")
    phone.seen.clear()

    for number in range(5):
        watch(join(event["code"], f"Persona {number}").token).until("name")
    direct(admin, event, blank=True)
    stage.until("blank", blank=True)

    phone.drain()
    assert [frame["type"] for frame in phone.seen] == ["clock"]


def test_each_thing_put_on_stage_is_a_new_cue_and_is_audited(admin, event, join, watch):
    activity = publish(admin, event)
    phone = watch(join(event["code"], "Ana").token)
    assert phone.until("event")["on_stage"]["kind"] == "welcome"

    for cue, show in enumerate([activity.id, activity.id, "ranking"], start=1):
        shown = direct(admin, event, show=show)["on_stage"]
        assert shown["cue"] == cue
        assert show in (shown["id"], shown["kind"])
        phone.until("event", on_stage=shown)
    assert direct(admin, event, blank=True) == {"on_stage": shown, "blank": True}

    path = f"/hub/organisations/{event['organisation_id']}/audit"
    log = admin.get(path, event_id=event["id"])["lines"]
    assert [entry["action"] for entry in log if entry["action"].startswith("stage.")] == [
        "stage.blanked",
        "stage.showed_ranking",
        "stage.showed",
        "stage.showed",
    ]


def test_a_deleted_activity_gives_way_to_the_welcome_screen(admin, event, watch):
    activity = publish(admin, event)
    direct(admin, event, show=activity.id)
    stage = watch(stage_token(admin, event))
    stage.until("event", lambda frame: frame["on_stage"]["id"] == activity.id)

    admin.delete(activity.api)

    stage.until("event", lambda frame: frame["on_stage"]["kind"] == "welcome")


def test_only_the_events_own_published_things_go_on_stage(admin, event):
    other = admin.post("/hub/events", {"name": "Otro"})
    path = f"/hub/events/{event['id']}/stage"

    for show in (draft(admin, event).id, publish(admin, other).id, "podium", ""):
        problem = admin.refused("PATCH", path, {"show": show, "blank": True})
        assert (problem["code"], problem["field"]) == ("not_for_stage", "show")

    assert direct(admin, event)["blank"] is False


def test_a_rooms_stage_follows_blanking_and_learns_nothing_else(admin, event, watch):
    room = admin.post(f"{publish(admin, event).api}/rooms")
    wait_until_listed(admin, event, room["id"])
    stage = watch(room["stage_token"])
    stage.until("blank", blank=False)

    assert direct(admin, event, show=room["id"], blank=True)["on_stage"]["kind"] == "room"

    stage.until("blank", blank=True)
    stage.drain()
    assert {frame["type"] for frame in stage.seen} == {"clock", "blank", "rehearsal"}


def test_editors_direct_the_stage_and_outsiders_cannot_even_watch(
    admin, anyone, event, join, member, organisation
):
    base = f"/hub/events/{event['id']}"
    other = admin.post("/hub/events", {"name": "Otro"})
    onlookers = [
        member("viewer"),
        join(event["code"], "Ana").client,
        anyone.holding(stage_token(admin, event)),
    ]
    outsiders = [
        member("client", organisation()),
        join(other["code"], "Luis").client,
        anyone.holding(stage_token(admin, other)),
    ]

    assert direct(member("editor"), event, blank=True)["blank"] is True
    for onlooker in onlookers:
        assert onlooker.get(f"{base}/frames")["frames"]
        assert onlooker.refused("PATCH", f"{base}/stage", {"blank": False})["status"] == 403
    refusals = [outsider.refused("GET", f"{base}/frames")["status"] for outsider in outsiders]
    assert refusals == [404, 403, 403]


def test_an_activitys_qr_holds_its_link(anyone):
    activity = uuid4()
    url = anyone.get(f"/hub/links/trivia/{activity}")["url"]
    expected = io.BytesIO()
    segno.make_qr(url, error="m").save(expected, kind="png", scale=32, border=4)

    assert url.endswith(f"/play/trivia/{activity}")
    assert anyone.request("GET", f"/hub/links/trivia/{activity}/qr.png").content == (
        expected.getvalue()
    )
    assert anyone.refused("GET", f"/hub/links/a%20b/{activity}")["status"] == 422
