"""The promised names that no OpenAPI document lists, one line each."""

import re
import tomllib

from engage_launcher import cli, variables
from tests.compatibility.releases import ROOT


def promised_names():
    return sorted(
        {*refusals(), *commands(), *metrics(), *(f"variable {v}" for v in variables.KNOWN)}
    )


def refusals():
    """A code may move between a service and the chassis, so the line does not say whose it is."""
    for folder in ("chassis", "services"):
        for file in (ROOT / folder).rglob("refusals.toml"):
            for code, said in tomllib.loads(file.read_text()).items():
                yield f"refusal {code} {said['status']}"
    # One of the gateway's codes has two statuses, so its lines carry none.
    template = (ROOT / "gateway/nginx.conf.j2").read_text()
    yield from (f"gateway {code}" for code in re.findall(r'\d{3}: \("(\w+)"', template))


def commands():
    for name, command in cli.engage.commands.items():
        yield f"command engage {name}"
        flags = (flag for each in command.params for flag in each.opts if flag.startswith("-"))
        yield from (f"command engage {name} {flag}" for flag in flags)


def metrics():
    source = (ROOT / "chassis/engage_chassis/runtime/metrics.py").read_text()
    return [f"metric {name}" for name in re.findall(r'"(engage_\w+)"', source)]
