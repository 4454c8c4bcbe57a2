"""Organisations, and members who came in through their invitation."""

from uuid import uuid4

import pytest

from tests.support.api import Client

PASSWORD = "correct horse battery"


class Member(Client):
    def __init__(self, http, session):
        super().__init__(http, session["token"])
        self.id = session["member"]["id"]
        self.email = session["member"]["email"]
        self.organisation_id = session["member"]["organisation_id"]


def secret_of(link):
    return link["url"].split("#t=")[1]


def invite(inviter, organisation_id, role, event_ids=None):
    wanted = {"email": f"{role}-{uuid4().hex[:8]}@example.com", "role": role}
    path = f"/hub/organisations/{organisation_id}/members"
    return inviter.post(path, wanted | {"event_ids": event_ids})


def accept(client, link):
    chosen = {"secret": secret_of(link), "password": PASSWORD}
    return Member(client.http, client.holding(None).post("/hub/welcome", chosen))


@pytest.fixture
def organisation(admin):
    return lambda name="Acme": admin.post("/hub/organisations", {"name": name})


@pytest.fixture
def member(admin):
    """A signed-in member. Without an organisation, of the one that `admin` and `event` are in."""

    def sign_up(role, organisation=None, event_ids=None):
        home = organisation["id"] if organisation else admin.get("/hub/account")["organisation_id"]
        return accept(admin, invite(admin, home, role, event_ids)["link"])

    return sign_up
