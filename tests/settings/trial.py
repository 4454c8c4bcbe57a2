"""One event, one participant and her phone, on which settings are tried."""

import json
from functools import cached_property
from itertools import count

from tests.settings.screen import SENSES, Screen
from tests.support.activities import stage_token
from tests.support.phones import caller_of
from tests.support.screens import knock
from tests.support.waiting import until

PHONE = (360, 640)
START = ".activity-start button[type=submit]"

_names = count(1)


class Trial:
    def __init__(self, service, staff, event, fixture):
        self.service, self.staff, self.event, self.fixture = service, staff, event, fixture
        self.sql = fixture("sql")
        self._links = {}

    def link_of(self, file):
        if file.name not in self._links:
            asset = self.fixture("upload")(self.staff, file.name, file.make())
            self._links[file.name] = asset["link"]
        return self._links[file.name]

    @cached_property
    def defaults(self):
        return self.staff.get(self.draft({}))["settings"]

    def settings(self, *layers):
        """The defaults, under changes by dotted path."""
        settings = json.loads(json.dumps(self.defaults))
        for path, value in (change for layer in layers for change in layer.items()):
            *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
            holder = settings
            for step in steps:
                holder = holder[step]
            holder[last] = json.loads(json.dumps(value, default=self.link_of))
        return settings

    def draft(self, settings):
        wanted = {"event_id": self.event["id"], "settings": settings}
        self.id = self.staff.post(f"/{self.service}/activities", wanted)["id"]
        self.api = f"/{self.service}/activities/{self.id}"
        return self.api

    def apply(self, settings):
        self.staff.post(f"{self.draft(settings)}/publish")

    @cached_property
    def page(self):
        page = self.fixture("open_page")(PHONE, touch=False)
        page.add_init_script(path=SENSES)
        knock(page, self.event["code"], "Ana").wait_for_url("**/play/events/*")
        return page

    @cached_property
    def ana(self):
        return caller_of(self.page, self.staff, self.event["id"])

    def participant(self):
        return self.fixture("join")(self.event["code"], f"Persona {next(_names)}")

    def newcomer(self):
        return self.participant().client

    def visit(self, ready, size=PHONE, *, moving=False, address=None):
        self.page.goto("about:blank")
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.emulate_media(reduced_motion="no-preference" if moving else "reduce")
        self.page.goto(address or f"/play/{self.service}/{self.id}")
        return Screen(self.page, self.link_of).once(ready)

    def start(self, ready, size=PHONE, *, moving=False):
        return self.visit(START, size, moving=moving).click(START).once(ready)

    def project(self, ready):
        address = f"/stage/{self.service}/{self.id}#t={stage_token(self.staff, self.event)}"
        return self.visit(ready, (1280, 720), address=address)

    def play(self, *moves, by=None):
        """Begin or resume a play and make these moves. Gives the play, or a refusal's problem."""
        client = by or self.ana
        play = client.request("POST", f"{self.api}/plays").json()
        for move in moves:
            if "view" in play and not play["ending"]:
                actions = f"/{self.service}/plays/{play['id']}/actions"
                play = client.request("POST", actions, move).json()
        return {"code": None, "view": None, "points": None, **play}

    def previews(self, times):
        """The first view of several plays, for what is drawn at random."""
        return [self.staff.post(f"{self.api}/preview")["view"] for _ in range(times)]

    def run_out_of_time(self):
        aged = "UPDATE plays SET deadline = started_at WHERE activity_id = :id"
        self.sql(self.service, aged, id=self.id)
        until(lambda: self.ana.get(f"{self.api}/cover")["play"]["deadline"] is None)


def limit_of(play):
    """In seconds, from when its clock began."""
    return play["deadline"] and (play["deadline"] - play["now"] + play["elapsed_ms"]) / 1000


class RankingTrial(Trial):
    """Its settings are the event's, so they are all tried on the same awards."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.id = self.event["id"]
        self.api = f"/ranking/events/{self.id}"

    @cached_property
    def defaults(self):
        return self.staff.get(f"{self.api}/settings")["settings"]

    def apply(self, settings):
        self.staff.put(f"{self.api}/settings", {"settings": settings})
        until(lambda: not self.staff.get(self.api)["recomputing"])
