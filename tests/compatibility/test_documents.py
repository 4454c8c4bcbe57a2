"""A promise is only as good as the document that makes it."""

import json
from collections import defaultdict

import pytest
from pydantic import BaseModel

from engage_chassis.runtime import problems
from engage_chassis.runtime.app import App
from engage_chassis.runtime.catalog import service_names
from engage_chassis.runtime.service import load_service


def namesakes(models):
    """A document has one schema for each name, so it would describe one of these as the other."""
    shapes = defaultdict(set)
    for model in models:
        schema = model.model_json_schema()
        for name, shape in {**schema.pop("$defs", {}), model.__name__: schema}.items():
            shapes[name].add(json.dumps(shape, sort_keys=True))
    return {name for name, found in shapes.items() if len(found) > 1}


@pytest.mark.parametrize("service", service_names())
def test_no_two_models_of_a_service_share_a_name(service, monkeypatch):
    monkeypatch.setattr(problems, "_wordings", {})
    app = App(load_service(service))
    public = [
        v for name, v in app.view_functions.items() if app.policies[name].audience != "service"
    ]
    hints = [view.__annotations__.get(part) for view in public for part in ("body", "return")]
    models = {hint for hint in hints if isinstance(hint, type) and issubclass(hint, BaseModel)}

    assert models
    assert namesakes(models) == set()


def test_planted_namesakes_are_found():
    rows = [type("Row", (BaseModel,), {"__annotations__": {field: int}}) for field in "ab"]

    assert namesakes(rows) == {"Row"}
