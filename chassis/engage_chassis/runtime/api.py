"""Routes of a few lines, whose annotations validate and document them.

A route takes `path`, `query` and `body` models and returns a view, a file or nothing. It needs a
valid token unless it says otherwise, and what that token may do is the route's to check.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_type_hints
from uuid import UUID

from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, ConfigDict, Field

LARGE_BODY = 20 * 1024 * 1024
"""For the routes that say so, which the gateway must list too."""
_BYTES = {"schema": {"type": "string", "format": "binary"}}

F = TypeVar("F", bound=Callable[..., Any])
SearchText = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
Audience = Literal["token", "anyone", "service"]


class Params(BaseModel):
    """The base of `path` and `query` models."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)

    # flask-openapi3 asks for a query's schema on every request.
    @classmethod
    @cache
    def model_json_schema(cls, *args: Any, **kwargs: Any) -> dict[str, Any]:  # type: ignore[override]
        return super().model_json_schema(*args, **kwargs)


class EventPath(Params):
    event_id: UUID


class Page(Params):
    limit: Annotated[int, Field(ge=1, le=1000)] = 50
    offset: Annotated[int, Field(ge=0, le=10_000_000)] = 0


@dataclass(frozen=True)
class Policy:
    audience: Audience
    replay: bool
    large: bool = False


class Routes(APIBlueprint):
    """Describing routes slows a worker's start, so that waits until somebody asks."""

    def __init__(self, tag: str, *, internal: bool) -> None:
        super().__init__(tag.replace(" ", "_"), __name__, doc_ui=False)
        self.internal = internal
        self._tag = tag
        self._additions: list[Callable[[APIBlueprint], object]] = []

    def add(self, addition: Callable[[APIBlueprint], object]) -> None:
        addition(self)
        self._additions.append(addition)

    def described(self) -> APIBlueprint:
        twin = APIBlueprint(
            self.name,
            __name__,
            abp_tags=[Tag(name=self._tag)],
            operation_id_callback=lambda *, name, path, method: name,
        )
        for addition in self._additions:
            addition(twin)
        return twin


class Api:
    """A group of routes under `/api/v1/<service>`, or under `/internal/<service>`."""

    def __init__(self, name: str, *, internal: bool = False) -> None:
        self.internal = internal
        self.blueprint = Routes(name, internal=internal)
        self.policies: dict[str, Policy] = {}

    def get(self, rule: str, *, public: bool = False, file: str = "") -> Callable[[F], F]:
        """`file` is the media type of a route that returns one."""
        return self._route("get", rule, public, replay=False, file=file)

    def post(
        self,
        rule: str,
        *,
        public: bool = False,
        replay: bool = True,
        large: bool = False,
        upload: bool = False,
        file: str = "",
    ) -> Callable[[F], F]:
        """`replay=False` ignores `Idempotency-Key`, where a repeat is harmless by itself.

        `large` lets staff send up to `LARGE_BODY`. So does `upload`, whose body is a file's bytes.
        """
        return self._route("post", rule, public, replay, file, large or upload, upload)

    def put(self, rule: str, *, large: bool = False) -> Callable[[F], F]:
        return self._route("put", rule, public=False, replay=True, large=large)

    def patch(self, rule: str) -> Callable[[F], F]:
        return self._route("patch", rule, public=False, replay=True)

    def delete(self, rule: str) -> Callable[[F], F]:
        return self._route("delete", rule, public=False, replay=True)

    def allow(self, endpoint: str, policy: Policy) -> None:
        self.policies[f"{self.blueprint.name}.{endpoint}"] = policy

    def _route(
        self,
        method: str,
        rule: str,
        public: bool,
        replay: bool,
        file: str = "",
        large: bool = False,
        upload: bool = False,
    ) -> Callable[[F], F]:
        body = {"required": True, "content": {"application/octet-stream": _BYTES}}
        audience: Audience = "service" if self.internal else "anyone" if public else "token"

        def register(view: F) -> F:
            self.allow(view.__name__, Policy(audience, replay and not self.internal, large))
            options: dict[str, Any] = {
                "responses": _responses(get_type_hints(view)["return"], file),
                "security": None if public else [{"bearer": []}],
                "openapi_extensions": {"requestBody": body} if upload else None,
            }
            self.blueprint.add(lambda routes: getattr(routes, method)(rule, **options)(view))
            return view

        return register


def typed(*, returns: Any, **arguments: Any) -> Callable[[F], F]:
    """Annotate a shared route with models that are only known when it is registered."""

    def annotate(view: F) -> F:
        view.__annotations__ |= {**arguments, "return": returns}
        return view

    return annotate


def _responses(reply: Any, file: str) -> dict[int, Any]:
    if file:
        return {200: {"content": {file: _BYTES}}}
    return {204: None} if reply is type(None) else {200: reply}
