import gc
from collections.abc import Callable

import click

from bench import awards, crowds, fights, moves, report, room, weight
from bench.report import Line
from engage_launcher.serving import raise_open_files

PARTS: dict[str, Callable[[int], list[Line]]] = {
    "room": room.measure,
    "moves": moves.measure,
    "awards": awards.measure,
    "fights": fights.measure,
    "weight": lambda _runs: weight.measure(),
    "rooms": crowds.many_rooms,
    "replicas": crowds.two_replicas,
    "soak": lambda _runs: crowds.soak(),
}


@click.command(context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--runs", default=3, type=click.IntRange(1, 20), help="Each figure is their median.")
@click.option("--check", is_flag=True, help="Fail if a target is missed or anything is lost.")
def bench(parts: tuple[str, ...], runs: int, check: bool) -> None:
    """Measure the product and its baselines. With no PARTS, all but the 15-minute soak."""
    raise_open_files()
    # A collection in this process would be counted as the server's time.
    gc.disable()
    missed = []
    for name in parts or [name for name in PARTS if name != "soak"]:
        click.echo(f"\n## {name}\n")
        lines = PARTS[name](runs)
        click.echo(report.table(lines))
        missed += [line.work for line in lines if line.missed]
        gc.collect()
    if check and missed:
        raise click.ClickException("Missed:\n" + "\n".join(missed))


bench(prog_name="bin/bench")
