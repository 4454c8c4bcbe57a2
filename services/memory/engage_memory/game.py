from engage_chassis.engine.game import Game
from engage_memory import report, rules, settings, views

game = Game(
    slug="memory",
    settings=settings.Settings,
    sample=settings.sample,
    state=rules.Board,
    action=rules.Choose | rules.Flip,
    start=rules.start,
    act=rules.act,
    expire=rules.time_out,
    view=views.for_player,
    figures=rules.figures,
    bot=rules.bot,
    report=report.REPORT,
)
