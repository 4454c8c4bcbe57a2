from engage_chassis.engine.game import Game
from engage_trivia import report, settings
from engage_trivia.live import gate, listings, lobbies
from engage_trivia.solo import rules, views

game = Game(
    slug="trivia",
    settings=settings.Settings,
    sample=settings.sample,
    state=rules.Run,
    action=rules.GiveAnswer | rules.MoveOn,
    start=rules.start,
    act=rules.act,
    expire=rules.time_out,
    view=views.for_player,
    figures=rules.figures,
    merits=rules.merits,
    bot=rules.bot,
    report=report.REPORT,
    hosted_attempts=gate.rooms_played,
    after_publishing=lobbies.follow_publishing,
    before_deleting=listings.withdraw_rooms_of,
)
