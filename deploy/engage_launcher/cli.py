"""The `engage` command."""

import ipaddress
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

import click

from engage_chassis.runtime.catalog import service_names
from engage_launcher import (
    containers,
    demo,
    fleet,
    folders,
    kubernetes,
    network,
    serving,
    variables,
)
from engage_launcher.failure import Failure
from engage_launcher.loadtest.command import loadtest


@click.group()
@click.version_option(package_name="engage-hub")
def engage() -> None:
    """Engage Hub: branded games for events, fairs and classrooms."""
    for doubt in variables.doubts(os.environ):
        click.echo(f"engage: {doubt}", err=True)


def _host(_context: click.Context, _option: click.Parameter, value: str) -> str:
    try:
        return network.LOOPBACK if value == "localhost" else str(ipaddress.ip_address(value))
    except ValueError:
        raise click.BadParameter(f"{value!r} is not an IP address.") from None


def _replicas(
    _context: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> dict[str, int]:
    replicas = dict.fromkeys(service_names(), 1)
    for value in values:
        name, _, count = value.partition("=")
        if name not in replicas:
            raise click.BadParameter(f"{name!r} is not one of: {', '.join(replicas)}.")
        if not count.isdecimal() or not 1 <= int(count) <= 32:
            raise click.BadParameter(f"give {name} from 1 to 32 replicas, as in {name}=2.")
        replicas[name] = int(count)
    return replicas


@engage.command(context_settings={"show_default": True})
@click.option("--port", default=8080, type=click.IntRange(0, 65535), help="0 takes any free one.")
@click.option("--host", default="0.0.0.0", callback=_host, help="The address to listen on.")
@click.option(
    "--data",
    default=folders.default_data(),
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Where the database, assets, secrets and logs are kept.",
)
@click.option(
    "--scale", multiple=True, callback=_replicas, metavar="SERVICE=N", help="Run N replicas."
)
@click.option("--no-demo", is_flag=True, help="Do not make the demo event.")
def up(port: int, host: str, data: Path, scale: dict[str, int], no_demo: bool) -> None:
    """Run the whole fleet until Ctrl-C."""
    fleet.up(fleet.Options(host=host, port=port, data=data, replicas=scale, demo=not no_demo))


@engage.command()
@click.argument("name", metavar="SERVICE", type=click.Choice(service_names()))
@click.option("--bind", default=f"0.0.0.0:{containers.SERVICE_PORT}", show_default=True)
def serve(name: str, bind: str) -> None:
    """Run one service, configured by ENGAGE_* variables."""
    serving.serve(name, bind)


@engage.command()
def migrate() -> None:
    """Create or upgrade every service's role and schema."""
    # Imported here: it brings in SQLAlchemy and Alembic, which `up` would keep in memory.
    from engage_launcher.database import migrate_all

    for line in migrate_all():
        click.echo(line)


def _of_an_installation(command: Callable[..., None]) -> Callable[..., None]:
    folder = click.Path(file_okay=False, resolve_path=True, path_type=Path)
    data = "The folder of `engage up`. Its default, unless ENGAGE_OWNER_DATABASE_URL is set."
    secrets = "In containers: the folder that `engage secrets` fills."
    command = click.option("--secrets", type=folder, help=secrets)(command)
    command = click.option("--data", type=folder, help=data)(command)
    return click.argument("file", type=click.Path(allow_dash=True, path_type=Path))(command)


@engage.command()
@_of_an_installation
def backup(file: Path, data: Path | None, secrets: Path | None) -> None:
    """Copy the database, the assets and the keys into FILE, or to standard output with -."""
    from engage_launcher.backups import commands

    commands.back_up(file, data, secrets)


@engage.command()
@_of_an_installation
def restore(file: Path, data: Path | None, secrets: Path | None) -> None:
    """Fill an empty installation from FILE, or from standard input with -."""
    from engage_launcher.backups import commands

    commands.restore(file, data, secrets)


@engage.command("demo")
def make_demo() -> None:
    """Make the demo event on a running fleet, and print its code."""
    url, token = map(variables.required, ("ENGAGE_INTERNAL_URL", "ENGAGE_SERVICE_TOKEN"))
    click.echo(f"Demo event code: {demo.ensure(url, token, service_names())}")


@engage.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--published", metavar="[ADDRESS:]PORT", help="Where this host publishes the gateway."
)
def secrets(folder: Path, published: str | None) -> None:
    """Write each container's secrets under FOLDER, keeping those it has."""
    containers.write_secrets(folder, service_names(), published)


@engage.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def kubernetes_secrets(file: Path) -> None:
    """Print the Secrets for kubectl, from the keys in FILE, which is made if it is missing."""
    click.echo(json.dumps(kubernetes.secrets(file, service_names()), indent=2))


@engage.command()
@click.option("--resolver", help="A DNS server through which to follow replicas as they change.")
def gateway_config(resolver: str | None) -> None:
    """Print the nginx configuration of the gateway's container."""
    click.echo(containers.gateway_config(service_names(), resolver), nl=False)


engage.add_command(loadtest)


def main() -> None:
    try:
        engage(prog_name="engage")
    except Failure as failure:
        sys.exit(f"engage: {failure}")
