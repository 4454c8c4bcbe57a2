"""A live room, whose host and crowd act through the API."""

from tests.support.waiting import until
from tests.tour.content import NAMES

GUESSES = {
    "single": [1, 1, 0, 1, 2, 1, 3, 1, 0],
    "multiple": [[0, 2], [0, 2], [1]],
    "yes_no": [True, True, False],
    "typed": ["Bogotá", "bogota", "Medellín", "Cali"],
    "number": [6961, 7000, 5400, 8848],
    "pairs": [[[0, 0], [1, 1], [2, 2]], [[0, 1], [1, 0], [2, 2]]],
}


class Room:
    def __init__(self, event, trivia=None):
        made = event.staff.post(f"{(trivia or event.games['trivia']).api}/rooms")
        self._take(made, event.staff, event.crowd)

    def _take(self, made, host, crowd):
        self._staff, self.crowd = host, crowd
        self._path = f"/trivia/rooms/{made['id']}"
        self.page = f"/play{self._path}?event={made['event_id']}"
        self.host_page = f"/host{self._path}"
        self.stage_page = f"/stage{self._path}#t={made['stage_token']}"

    def _frame(self, client):
        frames = client.get(f"{self._path}/frames")["frames"]
        return next(frame for frame in frames if frame["type"] == "room")

    def _reach(self, phase):
        return until(lambda: (frame := self._frame(self._staff))["phase"] == phase and frame)

    def command(self, kind, **fields):
        self._staff.post(f"{self._path}/commands", {"type": kind, **fields})

    def fill(self):
        for person in self.crowd:
            self._frame(person.client)

    def answer(self):
        """All but the first of the crowd, whose phone the tour may be holding."""
        frame = self._reach("question")
        guesses = GUESSES[frame["question"]["kind"]]
        for at, person in enumerate(self.crowd[1:]):
            value = guesses[(at + frame["index"]) % len(guesses)]
            message = {"type": "answer", "question": frame["index"], "value": value}
            person.client.post(f"{self._path}/messages", message)

    def reveal(self):
        self.command("next", step=self._reach("question")["step"])

    def go_on(self):
        self.command("next", step=self._reach("reveal")["step"])

    def close(self):
        if self._frame(self._staff)["phase"] != "finished":
            self.command("end")


class QuickRoom(Room):
    """Opened from the home page, with no event, and played from the bank."""

    def __init__(self, venue):
        made = venue.anyone.post("/trivia/rooms")
        crowd = [venue.join({"code": made["code"], "name": name}) for name in NAMES[:5]]
        self._take(made, venue.anyone.holding(made["host_token"]), crowd)
        self.host_page += f"#t={made['host_token']}"
        self._rules = {"language": venue.language, "seconds": venue.seconds, "pace": "manual"}

    def start(self):
        self.command("start", question_count=2, close_when_all_answered=False, **self._rules)
