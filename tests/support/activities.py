"""A self-paced activity to put in the frame, and what staff do around it."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tests.support.screens import LAPTOP, QUESTIONS
from tests.support.waiting import until


@dataclass(frozen=True)
class Activity:
    id: str
    api: str
    page: str
    stage_page: str


def draft(admin, event, title="Capitales", *, questions=QUESTIONS, **settings) -> Activity:
    """A trivia in fixed order, with time to spare. Each first option is right."""
    asked = [
        {"text": text, "options": [{"text": o, "right": o == options[0]} for o in options]}
        for text, *options in questions
    ]
    given = {"title": title, "order": "fixed", "seconds": 900, "questions": asked, **settings}
    made = admin.post("/trivia/activities", {"event_id": event["id"], "settings": given})["id"]
    return Activity(
        made, f"/trivia/activities/{made}", f"/play/trivia/{made}", f"/stage/trivia/{made}"
    )


def publish(admin, event, title="Capitales", **settings) -> Activity:
    """Returns once hub has heard of it."""
    activity = draft(admin, event, title, **settings)
    admin.post(f"{activity.api}/publish")
    wait_until_listed(admin, event, activity.id)
    return activity


def wait_until_listed(admin, event, listing_id) -> None:
    def offers():
        frames = admin.get(f"/hub/events/{event['id']}/frames")["frames"]
        return [offer["id"] for frame in frames for offer in frame.get("offers", ())]

    until(lambda: listing_id in offers())


def direct(staff, event, **changes):
    return staff.patch(f"/hub/events/{event['id']}/stage", changes)


def stage_token(staff, event) -> str:
    return staff.get(f"/hub/events/{event['id']}/stage-token")["token"]


def moderate(staff, event, participant_id, **changes):
    return staff.patch(f"/hub/events/{event['id']}/participants/{participant_id}", changes)


def from_now(**delay) -> str:
    return (datetime.now(UTC) + timedelta(**delay)).isoformat()


def open_panel(open_page, staff, address, size=LAPTOP):
    """A browser in which this member is already signed in."""
    page = open_page(size, touch=False)
    session = json.dumps({"token": staff.token, "member": staff.get("/hub/account")})
    # A new tab begins blank, and a blank page has no storage.
    keep = f"location.host && localStorage.setItem('engage:staff', {json.dumps(session)})"
    page.context.add_init_script(keep)
    page.goto(address)
    return page
