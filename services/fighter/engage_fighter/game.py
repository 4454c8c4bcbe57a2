from engage_chassis.engine.game import Game
from engage_fighter import books, report, rules, settings, views

game = Game(
    slug="fighter",
    settings=settings.Settings,
    sample=settings.sample,
    state=rules.Visit,
    action=rules.Batch,
    start=rules.start,
    act=rules.act,
    expire=rules.time_out,
    view=views.for_player,
    figures=rules.figures,
    bot=rules.bot,
    report=report.REPORT,
    books=books.BOOKS,
)
