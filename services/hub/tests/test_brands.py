import re
from pathlib import Path
from typing import get_args

import pytest

from engage_chassis.contract.brand import Family
from tests.support import media


@pytest.fixture
def kit(admin, event):
    made = admin.post("/hub/brands", {"name": "Verano", "brand": {"primary": "#C2410C"}})
    admin.put(f"/hub/events/{event['id']}/brand", {"brand_id": made["id"]})
    return made


def worn(anyone, event):
    brand = anyone.get(f"/hub/events/{event['id']}/brand")
    return {part: value for part, value in brand.items() if value is not None}


def edit(brand, version=1):
    return {"version": version, "name": "Verano", "brand": brand}


def test_anyone_sees_an_events_kit_and_a_change_at_once(admin, anyone, event, kit):
    assert worn(anyone, event) == {"primary": "#c2410c"}

    admin.put(f"/hub/brands/{kit['id']}", edit({"font": "Lora"}))
    assert worn(anyone, event) == {"font": "Lora"}

    admin.put(f"/hub/events/{event['id']}/brand", {"brand_id": None})
    assert worn(anyone, event) == {}


def test_the_second_of_two_editors_gets_a_conflict(admin, anyone, event, kit):
    admin.put(f"/hub/brands/{kit['id']}", edit({"font": "Lora"}))

    problem = admin.refused("PUT", f"/hub/brands/{kit['id']}", edit({"font": "Inter"}))

    assert problem["code"] == "edit_conflict"
    assert worn(anyone, event) == {"font": "Lora"}


def test_a_cloned_event_wears_the_same_kit(admin, anyone, event, kit):
    assert worn(anyone, admin.post(f"/hub/events/{event['id']}/clone", {})) == worn(anyone, event)
    assert worn(anyone, event)


def test_a_kit_that_an_event_wears_cannot_be_deleted(admin, event, kit):
    problem = admin.refused("DELETE", f"/hub/brands/{kit['id']}")

    assert problem["code"] == "brand_in_use"
    assert event["name"] in problem["detail"]


def test_each_bad_part_is_named(admin):
    brand = {"logo": "/logo.png", "text": "red", "palette": ["#000000"], "font": "x; color: red"}

    problem = admin.refused("POST", "/hub/brands", {"name": "Mal", "brand": brand})

    assert {fault["field"] for fault in problem["errors"]} == {f"brand.{part}" for part in brand}


def test_neither_kits_nor_files_cross_organisations(admin, member, organisation, kit, upload):
    stranger = member("client", organisation())
    event = stranger.post("/hub/events", {"name": "Otra"})
    brand = {"logo": upload(admin, "logo.png", media.png())["link"]}

    borrowed = stranger.refused("POST", "/hub/brands", {"name": "Copia", "brand": brand})
    applied = admin.refused("PUT", f"/hub/events/{event['id']}/brand", {"brand_id": kit["id"]})

    assert (borrowed["code"], borrowed["field"]) == ("asset_not_in_library", "brand.logo")
    assert applied["code"] == "brand_not_found"
    assert stranger.get("/hub/brands")["brands"] == stranger.get("/hub/assets")["assets"] == []


def test_a_limited_member_cannot_restyle_events_that_it_does_not_see(admin, member, event, kit):
    limited = member("editor", event_ids=[event["id"]])
    limited.put(f"/hub/brands/{kit['id']}", edit({"font": "Lora"}))
    admin.post(f"/hub/events/{event['id']}/clone", {})

    problem = limited.refused("PUT", f"/hub/brands/{kit['id']}", edit({}, version=2))

    assert problem["code"] == "brand_shared"
    (seen,) = (one for one in limited.get("/hub/brands")["brands"] if one["id"] == kit["id"])
    assert [wearer["id"] for wearer in seen["events"]] == [event["id"]]


def test_every_family_on_offer_is_served_by_us():
    faces = (Path(__file__).parents[3] / "web/styles/fonts.css").read_text()

    assert set(re.findall(r'font-family: "?([\w ]+)', faces)) == set(get_args(Family))
