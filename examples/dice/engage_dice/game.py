from engage_chassis.engine.game import Game
from engage_dice import report, rules, settings, views

game = Game(
    slug="dice",
    settings=settings.Settings,
    sample=settings.sample,
    state=rules.Hand,
    action=rules.Move,
    start=rules.start,
    act=rules.act,
    expire=rules.time_out,
    view=views.for_player,
    figures=rules.figures,
    bot=rules.bot,
    report=report.REPORT,
)
