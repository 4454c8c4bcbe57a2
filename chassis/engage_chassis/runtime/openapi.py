"""A service's OpenAPI document. `python -m <this module> FOLDER NAME...` writes each NAME.json."""

import json
import sys
from pathlib import Path
from typing import Any

_REFUSAL = {
    "description": "A refusal",
    "content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


def document(app: Any) -> dict[str, Any]:
    """flask-openapi3's document, with our error body in place of its own."""
    described: dict[str, Any] = app.api_doc
    for operations in described["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = _REFUSAL
    return described


if __name__ == "__main__":
    from engage_chassis.runtime.app import App
    from engage_chassis.runtime.service import load_service

    for name in sys.argv[2:]:
        text = json.dumps(document(App(load_service(name))), indent=2, ensure_ascii=False)
        Path(sys.argv[1], f"{name}.json").write_text(text + "\n", encoding="utf-8")
