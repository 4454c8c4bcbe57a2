"""Keep each cut: one for a picture, a grid and a shape, whichever activities use it."""

import hashlib
import secrets

from pydantic import TypeAdapter

from engage_chassis.contract.plays import Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background, db, internal
from engage_chassis.runtime.db import Tx
from engage_puzzle import cutting, pictures
from engage_puzzle.levels import Level
from engage_puzzle.rules import Choose, Cut, Cuts
from engage_puzzle.settings import Settings
from engage_puzzle.shapes import Grid

_STORED = TypeAdapter(Cut)


def prepare(settings: Settings) -> None:
    """On saving, so that staff hear of a bad picture and no player waits for the scissors."""
    for level in settings.levels.offered().values():
        with db.transaction() as tx:
            _cut(tx, settings, level)


def for_action(tx: Tx, play: Play, action: object) -> Cuts:
    settings = play.settings
    if not isinstance(action, Choose) or not isinstance(settings, Settings):
        return Cuts({})
    level = settings.levels.offered().get(action.level)
    return Cuts({action.level: _cut(tx, settings, level)} if level else {})


def image(tx: Tx, name: str) -> bytes:
    data = tx.value("SELECT data FROM images WHERE name = :name", name=name)
    if data is None:
        raise Refused("not_found")
    return bytes(data)


def forget_unused() -> None:
    """A deleted event's pictures go too. A cut that is wanted again is made again."""
    with db.transaction() as tx:
        tx.run(
            """DELETE FROM cuts WHERE used_at < now() - interval '7 days' AND NOT EXISTS (
                   SELECT FROM plays WHERE state->'cut'->>'picture' = cuts.cut->>'picture')"""
        )


def _cut(tx: Tx, settings: Settings, level: Level) -> Cut:
    own = settings.source == "pieces"
    links = settings.pieces if own else [settings.picture] if settings.picture else []
    recipe = (links, level.columns, level.rows, settings.interlocking)
    key = hashlib.sha256(repr(recipe).encode()).hexdigest()
    touch = (
        "UPDATE cuts SET used_at = now() WHERE key = :key AND used_at < now() - interval '1 day'"
    )
    tx.run(touch, key=key)
    find = "SELECT cut FROM cuts WHERE key = :key"
    if (stored := tx.value(find, key=key)) is None:
        tx.lock(f"cut {key}")
        stored = tx.value(find, key=key)
    if stored is not None:
        return _STORED.validate_python(stored)

    sources = [_fetch(link, settings.source) for link in links] or [pictures.standard()]
    cut, images = background.off_loop(lambda: _make(sources, level, settings.interlocking))
    tx.run("INSERT INTO cuts VALUES (:key, :cut)", key=key, cut=_STORED.dump_json(cut).decode())
    tx.run(
        "INSERT INTO images SELECT unnest(:names), :key, unnest(:images)",
        names=[cut.picture, *cut.pieces],
        key=key,
        images=images,
    )
    return cut


def _fetch(link: str, field: str) -> bytes:
    if data := internal.read_public(link):
        return data
    if internal.is_healthy("hub"):
        raise Refused("picture_unreadable", field=field)
    raise Refused("try_again")


def _make(sources: list[bytes], level: Level, interlocking: bool) -> tuple[Cut, list[bytes]]:
    if len(sources) > 1:
        picture = pictures.joined(sources, level.columns, level.rows)
    else:
        picture = pictures.whole(sources[0], level.columns, level.rows)
    grid = Grid(*picture.size, level.columns, level.rows, interlocking)
    pieces = cutting.cut(picture, grid)
    # Random, since anyone could work out a digest by cutting the same picture.
    whole, *names = (secrets.token_hex(12) for _ in range(level.cells + 1))
    cut = Cut(grid, whole, tuple(names), tuple(pieces.looks))
    return cut, [cutting.webp(picture, quality=88, method=2), *pieces.images]
