"""The leaves of a service's settings, as its OpenAPI document has them.

`*` stands for any item of a list, and `[number]unit` is a field of only that variant. A brand and
a question are the same wherever they appear, so each has its own table and is one leaf of its host.
"""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

SERVICES = Path(__file__).parents[2] / "services"
_ANY = object()


@cache
def _schemas(service):
    return json.loads((SERVICES / service / "openapi.json").read_text())["components"]["schemas"]


def _walk(service, schema, value, leaf="", path=()):
    """Each leaf's name, its path in `value` and what it holds there."""
    if "anyOf" in schema:
        yield from _walk(service, schema["anyOf"][0], value, leaf, path)
    elif name := schema.get("$ref", "").rpartition("/")[2]:
        shared = "<brand>" if name == "Brand" else ""
        yield from _walk(service, _schemas(service)[name], value, leaf + shared, path)
    elif "discriminator" in schema:
        yield from _variants(service, schema["discriminator"], value, leaf, path)
    elif "properties" in schema:
        for name, field in schema["properties"].items() if value else ():
            held = value if value is _ANY else value[name]
            yield from _walk(service, field, held, f"{leaf}.{name}", (*path, name))
    elif {"$ref", "oneOf"} & schema.get("items", {}).keys():
        for at, item in enumerate([_ANY] if value is _ANY else value):
            yield from _walk(service, schema["items"], item, f"{leaf}.*", (*path, at))
    else:
        yield leaf, path, value


def _variants(service, union, value, leaf, path):
    tag = union["propertyName"]
    leaf += "<question>" if tag == "kind" else ""
    variants = {
        name: _schemas(service)[ref.rpartition("/")[2]]["properties"]
        for name, ref in union["mapping"].items()
    }
    chosen = value if value in (_ANY, None) else value[tag]
    yield f"{leaf}.{tag}", (*path, tag), chosen
    for variant, fields in variants.items():
        for name, field in fields.items():
            if name != tag and chosen in (_ANY, variant):
                common = all(other.get(name) == field for other in variants.values())
                own = name if common else f"[{variant}]{name}"
                held = value if value is _ANY else value[name]
                yield from _walk(service, field, held, f"{leaf}.{own}", (*path, name))


def _by_table(service, leaves):
    tables = defaultdict(set)
    for leaf in leaves:
        own, *shared = re.split(r"<(\w+)>\.", leaf[1:])
        tables[service].add(own)
        if shared:
            tables[shared[0]].add(shared[1])
    return tables


def _held(service, settings):
    found = _walk(service, _schemas(service)["Settings"], settings)
    return {(leaf, path): value for leaf, path, value in found}


def of(service):
    """By table: the service's own, and those of its brand and its questions."""
    return _by_table(service, (leaf for leaf, _ in _held(service, _ANY)))


def changed(service, before, after):
    """By table, the leaves that both have, with another value in each."""
    old, new = _held(service, before), _held(service, after)
    return _by_table(service, (key[0] for key in old.keys() & new.keys() if old[key] != new[key]))


def path_of(leaf):
    """In the first item of each list."""
    return re.sub(r"\[\w+\]", "", leaf).replace("*", "0")
