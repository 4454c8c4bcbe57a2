"""A self-paced trivia, on which its own settings, a question's and a brand's are tried."""

from services.trivia.tests.games import question
from services.trivia.tests.kinds import EVERY_KIND
from tests.settings.activity import OPEN
from tests.settings.rows import File, picture, recording
from tests.support import media

OPTION = ".asked-controls button"
PAIRS = EVERY_KIND[-1]
BASE = OPEN | {
    "questions": [question(0), question(1)],
    "order": "fixed",
    "shuffle_options": False,
    "seconds": 900,
    "solo.advance": "button",
}
MEDIA = {
    "image": {"type": "image", "link": picture("question")},
    "video": {"type": "video", "link": File("film.mp4", media.mp4), "autoplay": False},
    "vimeo": {"type": "vimeo", "link": "https://vimeo.com/1", "autoplay": False},
    "audio": {"type": "audio", "link": recording(1.2), "autoplay": False},
}


def answer(value, question=0):
    return {"type": "answer", "question": question, "value": value}


def board(trial):
    return trial.start(OPTION)


def first_options(trial):
    return {view["question"]["options"][0]["text"] for view in trial.previews(16)}
