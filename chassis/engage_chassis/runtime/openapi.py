"""A service's OpenAPI document. `python -m <this module> FOLDER NAME...` writes each NAME.json."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

from flask_openapi3.openapi import OpenAPI

_REFUSAL = {
    "description": "A refusal",
    "content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


@cache
def document(app: Any) -> dict[str, Any]:
    """flask-openapi3's document, with our error body in place of its own."""
    twin = OpenAPI(
        app.import_name,
        info=app.info,
        security_schemes=app.security_schemes,
        validation_error_model=app.validation_error_model,
        doc_ui=False,
    )
    for routes in app.blueprints.values():
        if not routes.internal:
            twin.register_api(routes.described(), url_prefix=routes.url_prefix)
    described: dict[str, Any] = twin.api_doc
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
