from engage_chassis.engine.books import one_by_one
from engage_chassis.engine.game import Game
from engage_puzzle import cuts, report, rules, settings, views

game = Game(
    slug="puzzle",
    settings=settings.Settings,
    sample=settings.sample,
    check=cuts.prepare,
    state=rules.Board,
    action=rules.Action,
    start=rules.start,
    act=rules.act,
    expire=rules.expire,
    view=views.for_player,
    figures=rules.figures,
    bot=rules.bot,
    report=report.REPORT,
    books=one_by_one(read=cuts.for_action, imagine=rules.imagine),
)
