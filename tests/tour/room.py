"""A live room, whose host and crowd act through the API."""

from tests.support.waiting import until

GUESSES = {
    "single": [1, 1, 0, 1, 2, 1, 3, 1, 0],
    "multiple": [[0, 2], [0, 2], [1]],
    "yes_no": [True, True, False],
    "typed": ["Bogotá", "bogota", "Medellín", "Cali"],
    "number": [6961, 7000, 5400, 8848],
    "pairs": [[[0, 0], [1, 1], [2, 2]], [[0, 1], [1, 0], [2, 2]]],
}


class Room:
    def __init__(self, event):
        self._staff, self._crowd = event.staff, event.crowd
        made = self._staff.post(f"{event.games['trivia'].api}/rooms")
        self._path = f"/trivia/rooms/{made['id']}"
        self.page = f"/play{self._path}?event={event.id}"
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
        for person in self._crowd:
            self._frame(person.client)

    def answer(self):
        """All but the first of the crowd, whose phone the tour may be holding."""
        frame = self._reach("question")
        guesses = GUESSES[frame["question"]["kind"]]
        for at, person in enumerate(self._crowd[1:]):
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
