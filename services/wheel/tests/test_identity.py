"""Entries that gave the same identity are one person for limits, and strangers for all else."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import exports
from tests.support.wheel import publish, spin

FORM = {"fields": [{"label": "Correo", "kind": "email", "identity": True}, {"label": "Empresa"}]}
PRIZES = [{"name": "Termo"}]


@pytest.fixture
def arrive(admin, anyone, event):
    admin.put(f"/hub/events/{event['id']}/entry-form", FORM)

    def enter(name, email):
        answers = {"fields": {"Correo": email, "Empresa": "=Acme"}}
        body = {"code": event["code"], "name": name, "answers": answers}
        return anyone.holding(anyone.post("/hub/join", body)["token"])

    return enter


def test_one_attempt_is_shared_and_its_play_is_not(admin, event, arrive):
    wheel = publish(admin, event, PRIZES, access={"attempts": "once"})
    entries = [arrive(f"Ana {letter}", "ana@example.com") for letter in "ABCD"]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda entry: entry.request("POST", f"{wheel.api}/plays"), entries))

    covers = [entry.get(f"{wheel.api}/cover") for entry in entries]
    assert [cover["attempts_left"] for cover in covers] == [0] * 4
    assert sum(cover["play"] is not None for cover in covers) == 1
    assert spin(arrive("Beto", "beto@example.com"), wheel)["view"]["prize"]


def test_the_cap_on_wins_is_shared_and_winners_are_exported_with_their_fields(admin, event, arrive):
    wheel = publish(admin, event, PRIZES, access={"attempts": "unlimited"}, max_wins=1)
    first, second = arrive("Ana", "ana@example.com"), arrive("Anita", "ANA@example.com")
    spin(first, wheel)

    play = second.post(f"{wheel.api}/plays")
    second.request("POST", f"/wheel/plays/{play['id']}/actions", {"type": "spin"})

    assert second.get(f"{wheel.api}/own-wins")["wins"] == []
    file = exports.fetch(admin, wheel.api, table="winners", format="xlsx", language="es")
    winners = exports.picked(exports.xlsx_rows(file.content), "Participante", "Correo", "Empresa")
    assert winners == [("Ana", "ana@example.com", "=Acme")]
    assert "ana@" not in str(admin.get(f"{wheel.api}/results/rows", table="winners"))


def test_an_identity_field_chosen_later_covers_earlier_entries_and_plays(
    admin, event, arrive, fleet
):
    def identify(chosen):
        fields = [FORM["fields"][0] | {"identity": chosen}, FORM["fields"][1]]
        admin.put(f"/hub/events/{event['id']}/entry-form", {"fields": fields})
        fleet.wait_delivered()

    def attempts_left(*entries):
        return [entry.get(f"{wheel.api}/cover")["attempts_left"] for entry in entries]

    identify(False)
    wheel = publish(admin, event, PRIZES, access={"attempts": "once"})
    ana, anita, eva = (
        arrive("Ana", "ana@x.co"),
        arrive("Anita", "ANA@x.co"),
        arrive("Eva", "eva@x.co"),
    )
    spin(ana, wheel)
    assert attempts_left(anita) == [1]

    identify(True)
    spin(eva, wheel)

    again = [anita, arrive("Ana B", "ana@x.co"), arrive("Eva B", "eva@x.co")]
    assert attempts_left(*again, arrive("Beto", "beto@x.co")) == [0, 0, 0, 1]
    identify(False)
    assert attempts_left(ana, *again) == [0, 1, 1, 1]
