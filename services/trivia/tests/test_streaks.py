"""Streak bonuses in a room, after a question is voided."""

from services.trivia.tests.games import RIGHT, WRONG, question
from tests.support.waiting import until


def test_a_voided_question_neither_breaks_nor_lengthens_a_streak(open_game):
    game = open_game(list(map(question, range(4))))
    ana, beto = game.sit("Ana"), game.sit("Beto")
    game.start(streak_bonus=100)
    for index in range(3):
        ana.answer(index, RIGHT)
        beto.answer(index, WRONG if index == 1 else RIGHT)
        game.go_on(index)
    until(lambda: game.ranking() == {"Ana": 5 + 105 + 205, "Beto": 5 + 5})
    ana.answer(3, RIGHT)

    game.command("void", question=1)

    until(lambda: game.ranking() == {"Ana": 5 + 105, "Beto": 5 + 105})
    beto.answer(3, RIGHT)
    game.go_on(3)
    assert dict(game.results()) == {"Ana": 5 + 105 + 205, "Beto": 5 + 105 + 205}
    until(lambda: game.ranking() == dict(game.results()))

    game.command("void", question=0)
    game.command("remove", participant_id=beto.player.id)

    until(lambda: game.ranking() == {"Ana": 5 + 105})
    ana.channel.until("me", points=5 + 105, streak=2)
