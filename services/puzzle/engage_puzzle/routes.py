from typing import Annotated

from flask import Response
from pydantic import Field

from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, Params
from engage_puzzle import cuts

api = Api("images")


class ImagePath(Params):
    name: Annotated[str, Field(pattern=r"^[0-9a-f]{24}$")]


@api.get("/images/<name>", public=True, file="image/webp")
def read_image(path: ImagePath) -> Response:
    """A piece or a whole picture, by the name that a play gives. It never changes."""
    with db.transaction() as tx:
        data = cuts.image(tx, path.name)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(data, headers=headers, content_type="image/webp")
