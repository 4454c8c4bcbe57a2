from engage_chassis.engine.game import Game
from engage_polls import books, publishing, report, rules, settings, views

game = Game(
    slug="polls",
    settings=settings.Settings,
    sample=settings.sample,
    state=rules.Ballot,
    action=rules.Vote | rules.Next,
    start=rules.start,
    act=rules.act,
    expire=rules.time_out,
    view=views.for_voter,
    figures=rules.figures,
    merits=rules.merits,
    bot=rules.bot,
    report=report.REPORT,
    before_publishing=publishing.prepare,
    books=books.BOOKS,
)
