from engage_chassis.engine.game import Game
from engage_wordcloud import books, report, rules, settings, views

game = Game(
    slug="wordcloud",
    settings=settings.Settings,
    sample=settings.sample,
    state=rules.Entries,
    action=rules.Submit | rules.Finish,
    start=rules.start,
    act=rules.act,
    expire=rules.finish,
    view=views.for_player,
    figures=rules.figures,
    bot=rules.bot,
    report=report.REPORT,
    books=books.BOOKS,
    after_publishing=books.screen_again,
)
