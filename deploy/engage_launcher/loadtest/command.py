"""`engage loadtest`: rehearse a crowd against one's own installation."""

import gc
from statistics import median
from urllib.parse import urlsplit

import click
import uvloop

from engage_launcher.failure import Failure
from engage_launcher.loadtest.calls import Caller, Refusal
from engage_launcher.loadtest.room import Room, sign_in
from engage_launcher.loadtest.show import Show
from engage_launcher.serving import raise_open_files


def _address(_context: click.Context, _option: click.Parameter, value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise click.BadParameter("give the installation's address, as in http://localhost:8080.")
    return f"{parts.scheme}://{parts.netloc}"


@click.command(context_settings={"show_default": True})
@click.argument("url", callback=_address)
@click.option("--players", default=500, type=click.IntRange(1, 15_000))
@click.option("--questions", default=5, type=click.IntRange(1, 100))
@click.option("--email", envvar="ENGAGE_ADMIN_EMAIL", prompt=True, help="A Client's or above.")
@click.option("--password", envvar="ENGAGE_ADMIN_PASSWORD", prompt=True, hide_input=True)
def loadtest(url: str, players: int, questions: int, email: str, password: str) -> None:
    """Play a live trivia with a crowd at URL, in an event that is then deleted."""
    raise_open_files()
    # A collection in this process would be counted as the server's time.
    gc.disable()

    async def rehearse() -> int:
        host = await sign_in(url, email, password)
        event = await host.post("/hub/events", name="Load test")
        try:
            return await _play(host, event["id"], players, questions)
        finally:
            await host.request("DELETE", f"/hub/events/{event['id']}", b"")

    try:
        wrong = uvloop.run(rehearse())
    except (Refusal, OSError) as error:
        cause = str(error) or "a step took over ten minutes"
        remedy = "Check the address and the login, or try fewer --players."
        raise Failure(f"The load test stopped: {cause}", remedy) from error
    if wrong:
        raise Failure("Some points were not counted", "Look in the services' logs.")


async def _play(host: Caller, event_id: str, players: int, questions: int) -> int:
    room = await Room.open(host, event_id, questions)
    show = Show(room)
    click.echo(f"{players} players, {questions} questions; median (slowest)")
    try:
        await show.fill(players)
        await show.play(questions)
    finally:
        show.hang_up()
    for step, took in show.took.items():
        times = [each.ms for each in took]
        click.echo(f"{step:<48}{median(times):,.0f} ms ({max(times):,.0f})")
    in_ranking = await room.wrong_in_ranking(show.earned)
    click.echo(f"{'Answers confirmed':<48}{sum(map(len, show.confirmed))}")
    click.echo(f"{'Wrong totals on phones':<48}{show.wrong_totals}")
    click.echo(f"{'Wrong totals in the ranking':<48}{in_ranking}")
    return show.wrong_totals + in_ranking
