"""What a newer OpenAPI document takes away from a program written against an older one.

Schemas are compared by shape, so renaming a model is no break. A request may accept more than it
did. A reply may gain fields, values and kinds of object, but nothing in it may go or change type.
"""

import json
import re

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
CONDITIONS = ("pattern", "format", "multipleOf", "uniqueItems")
SETTINGS = {"$ref": "#/components/schemas/Settings"}


def breaks(old, new):
    """One line for each break: where it is, and what happened."""
    comparison, now, found = Comparison(old, new), operations(new), []
    for key, (line, was) in operations(old).items():
        faults = comparison.operation(was, now[key][1]) if key in now else ["route removed"]
        found += [f"{line}: {fault}" for fault in faults]
    # A game's requests describe their settings as any object, since part of them will do.
    if "Settings" in old["components"]["schemas"]:
        if "Settings" not in new["components"]["schemas"]:
            return [*found, "settings: no longer described"]
        found += under("settings", comparison.schemas(SETTINGS, SETTINGS, sent=True))
    return found


def operations(document):
    """No client sends the name of a path's parameter, so it is left out of the key."""
    return {
        (method, re.sub(r"\{\w+\}", "{}", path)): (
            f"{method.upper()} {path}",
            described | {"in_path": re.findall(r"\{(\w+)\}", path)},
        )
        for path, methods in document["paths"].items()
        for method, described in methods.items()
    }


def parameters(operation):
    """As the schema of one object, whose fields are the path's positions and the query's names."""
    given = {
        f"#{operation['in_path'].index(p['name']) + 1}" if p["in"] == "path" else p["name"]: p
        for p in operation.get("parameters", ())
    }
    return {
        "type": "object",
        "properties": {name: parameter["schema"] for name, parameter in given.items()},
        "required": [name for name, parameter in given.items() if parameter.get("required")],
    }


def under(step, faults):
    return [f"{step}{fault}" for fault in faults]


def variants(schema, document):
    """A schema as a flat list of alternatives, with no reference at the top of any."""
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf")}
    if "$ref" in schema:
        options = [document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]]
    elif not (options := schema.get("anyOf") or schema.get("oneOf")):
        return [schema]
    return [each | rest for option in options for each in variants(option, document)]


def kind(variant):
    return variant.get("type", "anything")


def values(variant):
    return [variant["const"]] if "const" in variant else variant.get("enum")


def takes(now, was):
    return kind(now) in (kind(was), "anything") or (kind(was), kind(now)) == ("integer", "number")


def narrowings(was, now):
    for bound in LOWER_BOUNDS:
        if now.get(bound, float("-inf")) > was.get(bound, float("-inf")):
            yield f": {bound} raised to {now[bound]:g}"
    for bound in UPPER_BOUNDS:
        if now.get(bound, float("inf")) < was.get(bound, float("inf")):
            yield f": {bound} lowered to {now[bound]:g}"
    for condition in CONDITIONS:
        if now.get(condition) and now[condition] != was.get(condition):
            yield f": {condition} is now {now[condition]}"
    if values(now) and not values(was):
        yield ": now takes only listed values"
    if now.get("additionalProperties") is False and was.get("additionalProperties") is not False:
        yield ": no longer takes other fields"


class Comparison:
    """Faults begin with their path below what is compared. `sent` marks what a client sends."""

    def __init__(self, old, new):
        self.old, self.new, self.known = old, new, {}

    def operation(self, was, now):
        found = ["now needs a token"] if now.get("security") and not was.get("security") else []
        found += under("parameters", self.schemas(parameters(was), parameters(now), sent=True))
        # A body that is left out counts as an empty object.
        empty = {"type": "object", "additionalProperties": False}
        nothing = {"content": {"application/json": {"schema": empty}}}
        if "requestBody" in was or "requestBody" in now:
            bodies = (each.get("requestBody", nothing) for each in (was, now))
            found += under("body", self.content(*bodies, sent=True))
        for status, reply in was["responses"].items():
            if status in now["responses"]:
                found += under("reply", self.content(reply, now["responses"][status], sent=False))
            else:
                found.append(f"status {status} removed")
        return found

    def content(self, was, now, *, sent):
        for media, described in was.get("content", {}).items():
            if media in now.get("content", {}):
                schemas = described["schema"], now["content"][media]["schema"]
                yield from self.schemas(*schemas, sent=sent)
            else:
                yield f": {media} removed"

    def schemas(self, was, now, *, sent):
        key = json.dumps([was, now, sent])
        if key not in self.known:
            # Set first, for a schema that contains itself.
            self.known[key] = []
            pair = variants(was, self.old), variants(now, self.new)
            self.known[key] = list(self.alternatives(*pair, sent=sent))
        return self.known[key]

    def alternatives(self, before, after, *, sent):
        kinds = set(map(kind, before))
        if not sent and "anything" in kinds:
            return
        if not sent:
            yield from (f": may now be {each}" for each in sorted(set(map(kind, after)) - kinds))
        for was in before:
            heirs = [now for now in after if (takes(now, was) if sent else kind(now) == kind(was))]
            if heirs:
                yield from min((list(self.variant(was, now, sent=sent)) for now in heirs), key=len)
            elif sent or kind(was) != "null":
                yield f": no longer {kind(was)}"

    def variant(self, was, now, *, sent):
        if kind(now) == "anything":
            return
        if values(was) and values(now):
            yield from (f": value {v!r} removed" for v in values(was) if v not in values(now))
        if sent:
            yield from narrowings(was, now)
        elif was.get("format") and was["format"] != now.get("format"):
            yield f": no longer {was['format']}"
        yield from self.fields(was, now, sent=sent)
        for part in ("items", "additionalProperties", "propertyNames"):
            inner = [each[part] if isinstance(each.get(part), dict) else {} for each in (was, now)]
            if any(inner):
                yield from under("[]", self.schemas(*inner, sent=sent))
        places = zip(was.get("prefixItems", ()), now.get("prefixItems", ()), strict=False)
        for at, pair in enumerate(places):
            yield from under(f"[{at}]", self.schemas(*pair, sent=sent))

    def fields(self, was, now, *, sent):
        kept = now.get("properties", {})
        for name, schema in was.get("properties", {}).items():
            if name in kept:
                yield from under(f".{name}", self.schemas(schema, kept[name], sent=sent))
            else:
                yield f".{name}: removed"
        needed, needs = (set(each.get("required", ())) for each in (was, now))
        if sent:
            yield from (f".{name}: now required" for name in sorted(needs - needed))
        else:
            yield from (f".{name}: may be missing" for name in sorted(needed & kept.keys() - needs))
