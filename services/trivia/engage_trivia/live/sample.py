"""One question as a room's stage would show it, answered by made-up players. Pure."""

from random import Random

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_trivia import asking
from engage_trivia.live import rules, views
from engage_trivia.live.rules import Room
from engage_trivia.live.scores import Mark, Scoreboard
from engage_trivia.live.views import RoomFrame, RoomHeading
from engage_trivia.settings import Settings

PLAYERS = 12
_KNOW_IT = 0.6
_NAME = Words("Participante {}", "Participant {}")


def frames(
    heading: RoomHeading, settings: Settings, index: int, language: Language
) -> tuple[RoomFrame, RoomFrame]:
    """While it is open, and once it is revealed, on a clock that stands at zero."""
    random, agreed = Random(index), settings.room_rules()
    questions = list(settings.questions)
    question = questions[index] = asking.deal(settings.dressed(questions[index]), agreed, random)
    limit = asking.limit_ms(question, agreed)
    asked = rules.start(Room(rules=agreed), agreed, [limit] * len(questions), 0).but(question=index)
    board, marks = Scoreboard(), []
    for number in range(1, PLAYERS + 1):
        board.seat(str(number), _NAME.say(language).format(number))
        value = question.solution() if random.random() < _KNOW_IT else question.guess(random)
        share, elapsed_ms = question.mark(value), random.randint(0, limit)
        points = asking.points_for(question, agreed, share, elapsed_ms, streak=0)
        marks.append(Mark(str(number), value, share, points, elapsed_ms))
    shown = views.for_room(heading, 1, asked, questions, board)
    board.count(marks, limit, voided=False)
    revealed = rules.press_next(asked, asked.step, 0, nobody_else=True)
    return shown, views.for_room(heading, 2, revealed, questions, board)
