import re
from random import Random
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import NullPool, create_engine

from engage_chassis.contract.codes import Target
from engage_chassis.runtime.db import Tx
from engage_hub import codes, links, spelling


@given(st.integers(), st.lists(st.sampled_from(["", " ", "-", "–", "\u00a0"]), min_size=6))
def test_a_code_is_read_in_any_case_with_spaces_and_dashes(seed, gaps):
    random = Random(seed)
    code = spelling.draw(random, spelling.CODE_LENGTH)
    typed = (gap + random.choice([c, c.lower()]) for gap, c in zip(gaps, code, strict=False))

    assert re.fullmatch("[A-Z0-9]{6}", code)
    assert spelling.normalise("".join(typed)) == code


@pytest.mark.parametrize("alike", ["0O", "0Q", "0D", "OQ", "1IL", "2Z", "5S", "6G", "8B", "UV"])
def test_codes_have_no_two_characters_that_look_alike(alike):
    assert len(set(alike) & set(spelling.ALPHABET)) <= 1


def test_a_code_that_clashes_is_drawn_again(event, fleet):
    target = Target(kind="event", id=UUID(event["id"]))
    with create_engine(fleet.database_url("hub"), poolclass=NullPool).connect() as connection:
        first, second = (codes.issue(Tx(connection), target.id, target, Random(1)) for _ in "12")

    assert first == spelling.draw(Random(1), 6) != second


def test_a_code_its_link_and_its_qr_outlive_edits_but_not_the_event(admin, anyone, event):
    path, host = f"/hub/codes/{event['code']}", {"Host": "juegos.example"}
    link = f"http://juegos.example/j/{event['code']}"
    admin.patch(f"/hub/events/{event['id']}", {"name": "Otro nombre"})

    assert anyone.request("GET", path, headers=host).json()["url"] == link
    for kind in ("svg", "png"):
        picture = anyone.request("GET", f"{path}/qr.{kind}", headers=host)
        assert picture.headers["content-type"].startswith(f"image/{kind}")
        assert picture.content == links.qr(link, kind)
    admin.delete(f"/hub/events/{event['id']}")
    assert anyone.refused("GET", path)["code"] == "code_not_found"


@pytest.mark.parametrize("host", ["localhost:8080", "127.0.0.1", "[::1]:8080", "0.0.0.0:8080"])
def test_a_laptop_s_link_carries_its_lan_address(anyone, event, fleet, host):
    lan = fleet.environment("hub")["ENGAGE_LAN_URL"]

    reply = anyone.request("GET", f"/hub/codes/{event['code']}", headers={"Host": host})

    assert reply.json()["url"] == f"{lan}/j/{event['code']}"
