"""An organisation with a lively event, an empty one and a wordy one, made through the API."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random
from uuid import uuid4

from sqlalchemy import NullPool, create_engine, text

from tests.support import media
from tests.support.activities import Activity, stage_token, wait_until_listed
from tests.support.api import Client
from tests.support.bots import play_through
from tests.support.staff import accept
from tests.support.waiting import until
from tests.tour import content

UNLIMITED = {"attempts": "unlimited"}
CROWD = 12
# How many of the crowd have played. A long game costs a request for each move.
PLAYED = {
    "trivia": 6,
    "polls": 12,
    "wordcloud": 12,
    "wheel": 10,
    "memory": 3,
    "puzzle": 3,
    "fighter": 2,
}


@dataclass(frozen=True)
class Person:
    client: Client
    entry: dict
    """Hub's reply to joining, which a phone keeps."""


class Event:
    def __init__(self, venue, name):
        self._venue, self.staff = venue, venue.staff
        self.record = self.staff.post("/hub/events", {"name": name, "timezone": "America/Bogota"})
        self.id, self.code = self.record["id"], self.record["code"]
        self.hub, self.ranking = f"/hub/events/{self.id}", f"/ranking/events/{self.id}"
        self.panel = f"/panel/events/{self.id}"
        self.stage_token = stage_token(self.staff, self.record)
        self.crowd: list[Person] = []
        self.games: dict[str, Activity] = {}
        self.teams: list[str] = []
        self._arrivals = count()

    def draft(self, game, **settings) -> Activity:
        wanted = {"event_id": self.id, "settings": settings}
        language = {"Accept-Language": self._venue.language}
        made = self.staff.post(f"/{game}/activities", wanted, headers=language)["id"]
        pages = (f"/{kind}/{game}/{made}" for kind in ("play", "stage"))
        return Activity(made, f"/{game}/activities/{made}", *pages)

    def publish(self, game, **settings) -> Activity:
        activity = self.draft(game, **settings)
        self.staff.post(f"{activity.api}/publish")
        # Hub lists only what is open.
        if settings.get("access", UNLIMITED) == UNLIMITED:
            wait_until_listed(self.staff, self.record, activity.id)
        return activity

    def join(self, name=None) -> Person:
        number = next(self._arrivals)
        turn, place = divmod(number, len(content.NAMES))
        body = {"code": self.code, "name": name or f"{content.NAMES[place]} {turn or ''}".strip()}
        if self.teams:
            body["answers"] = {
                "team": self.teams[number % len(self.teams)],
                "avatar": content.AVATARS[number % len(content.AVATARS)],
                "consents": {"terms": {"version": 1, "accepted": True}},
            }
        return self._venue.join(body)

    def play(self, game, people):
        # The bot reads the stored state before every move, so it keeps one connection.
        url, random = self._venue.fleet.database_url(game), self._venue.random
        engine = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        with engine.connect() as connection:

            def sql(_, statement, **values):
                return connection.execute(text(statement), values).all()

            for person in people:
                play_through(sql, game, self.games[game].id, person.client, random)

    def wait_for_ranking(self, people):
        until(lambda: self.staff.get(f"{self.ranking}/standings")["total"] >= people)


class Venue:
    """Each event is made when it is first asked for. `seconds` is what every timer starts with."""

    def __init__(self, fleet, admin, language="es", seconds=900):
        self.admin, self.anyone = admin, admin.holding(None)
        self.language, self.seconds = language, seconds
        self.fleet, self.random = fleet, Random(7)
        self.organisation = admin.post("/hub/organisations", {"name": "Aurora"})["id"]
        self.staff = accept(admin, self.invite("client"))
        logo = self._upload("aurora.svg", content.LOGO)
        self.picture = self._upload(self.say("colinas.jpg", "hills.jpg"), content.landscape())
        self.questions = content.questions(self.say, self.picture)
        kit = {"name": "Aurora", "brand": content.light_brand(logo, self.picture)}
        self.kit = self.staff.post("/hub/brands", kit)["id"]

    def say(self, spanish, english):
        return spanish if self.language == "es" else english

    def invite(self, role):
        member = {"email": f"{role}.{uuid4().hex[:6]}@example.com", "role": role}
        return self.admin.post(f"/hub/organisations/{self.organisation}/members", member)["link"]

    def join(self, body) -> Person:
        entry = self.anyone.post("/hub/join", body)
        return Person(self.anyone.holding(entry["token"]), entry)

    def _upload(self, name, data):
        reply = self.staff.post("/hub/assets", content=data, params={"name": name})
        return reply["files"][0]["asset"]["link"]

    @cached_property
    def lively(self) -> Event:
        say = self.say
        event = Event(self, say("Convención de ventas", "Sales convention"))
        event.teams = say("Norte Sur Caribe", "North South Coast").split()
        terms = {"text": say("Acepto los términos del evento.", "I accept the event's terms.")}
        form = {"teams": event.teams, "avatars": True, "terms": terms}
        self.staff.put(f"{event.hub}/entry-form", form)
        event.crowd = [event.join() for _ in range(CROWD)]
        timed = {"levels": {"easy": {"seconds": 4 * self.seconds, "points_per_second": 0}}}
        settings = {
            "trivia": {
                "title": say("La gran trivia", "The big quiz"),
                "questions": list(self.questions.values()),
                "order": "fixed",
                "shuffle_options": False,
                "seconds": self.seconds,
                "points": 40,
                "speed_bonus": 10,
                "access": UNLIMITED,
                "live": {"pace": "manual", "close_when_all_answered": False},
                "solo": {"advance": "button"},
            },
            "wheel": {"motion": {"seconds": 1}},
            "memory": timed,
            "puzzle": timed | {"look_seconds": 0},
            "fighter": {"rounds": "single", "round_seconds": 99},
        }
        for game, players in PLAYED.items():
            event.games[game] = event.publish(game, **settings.get(game, {}))
            event.play(game, event.crowd[:players])
        key = self.staff.holding(self.staff.post(f"{event.hub}/keys", {"name": "Stand"})["key"])
        outsider = {"external_id": "A-17", "name": "Gabriela"}
        key.post(f"{event.ranking}/points", {"id": "1", "game": "stand", "points": 240, **outsider})
        event.wait_for_ranking(len(event.crowd) + 1)
        return event

    @cached_property
    def empty(self) -> Event:
        return Event(self, self.say("Feria de otoño", "Autumn fair"))

    @cached_property
    def wordy(self) -> Event:
        """Every text is as long as it may be."""
        wordy = content.wordy
        event = Event(self, wordy(120))
        event.crowd = [event.join(name) for name in (content.LONG_NAME, "W" * 24, "Li")]
        cover = {"title": wordy(120), "subtitle": wordy(200), "instructions": wordy(600)}
        options = [{"text": wordy(80, n)} for n in range(1, 7)]
        settings = {
            "trivia": {
                "questions": [content.longest_question()],
                "seconds": 900,
                "access": UNLIMITED,
                "live": {"pace": "manual", "close_when_all_answered": False},
            },
            "polls": {"questions": [{"text": wordy(200), "options": options}]},
            "wheel": {"prizes": [{"name": wordy(60, n)} for n in range(1, 13)]},
        }
        for game, own in settings.items():
            event.games[game] = event.publish(game, **cover, **own)
            event.play(game, event.crowd)
        event.wait_for_ranking(len(event.crowd))
        return event

    @cached_property
    def spare(self) -> Event:
        """For activities in unusual states, which would clutter the others."""
        return Event(self, self.say("Día de la familia", "Family day"))

    @cached_property
    def idle(self) -> Event:
        """With people in it, unlike the empty one, but nothing to play."""
        return Event(self, self.say("Lanzamiento", "Launch"))

    @cached_property
    def show(self) -> Event:
        """Its trivia has a video, a recording and icons."""
        event = Event(self, self.say("Noche de gala", "Gala night"))
        event.crowd = [event.join() for _ in range(4)]
        film, sound = self._upload("a.mp4", media.mp4()), self._upload("a.mp3", media.mp3(5))
        event.games["trivia"] = event.publish(
            "trivia",
            questions=content.media_questions(self.say, film, sound),
            order="fixed",
            seconds=self.seconds,
            access=UNLIMITED,
            live={"pace": "manual", "close_when_all_answered": False},
            solo={"advance": "button"},
        )
        return event

    @property
    def gate(self):
        question = self.questions["single"] | {"lock_order": True, "explanation": None}
        return {"mode": "shared", "question": question, "seconds": min(self.seconds, 600)}

    @property
    def sure_win(self):
        prizes = [{"name": self.say("Audífonos", "Headphones"), "segments": 6}]
        return {"prizes": prizes, "motion": {"seconds": 1}}
