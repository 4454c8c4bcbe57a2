"""A floor under what a phone downloads. `bin/bench weight` measures all of it, in a browser."""

import json

import pytest

from bench.weight import MOST_KILOBYTES
from engage_launcher import folders


@pytest.fixture(scope="module")
def chunks():
    return json.loads((folders.web_root() / "chunks.json").read_text())


def files_of(chunks, key):
    chunk = chunks[key]
    imported = (files_of(chunks, other) for other in chunk.get("imports", []))
    return {chunk["file"], *chunk.get("css", [])}.union(*imported)


def kilobytes(files):
    return sum((folders.web_root() / f"{file}.gz").stat().st_size for file in files) / 1000


def test_no_play_page_passes_a_players_budget(fleet, chunks):
    # A game's second play page, such as a live room's, has a number after the name.
    games = set(fleet.services) - {"hub", "ranking"}
    weights = {
        chunk["name"]: kilobytes(files_of(chunks, key))
        for key, chunk in chunks.items()
        if chunk.get("name", "").rstrip("23456789") in games
    }

    assert games <= set(weights)
    assert max(weights.values()) <= MOST_KILOBYTES, weights


def named(chunks, name):
    (key,) = (key for key, chunk in chunks.items() if chunk.get("name") == name)
    return files_of(chunks, key)


@pytest.mark.parametrize(
    "played",
    [
        # Live, then self-paced, with every kind of question and of medium.
        ("trivia", "small-kinds", "pairs", "players", "icon-names"),
        ("trivia2", "small-kinds", "pairs", "players", "icon-names"),
        # One question with all that it may have, then the QR of the prize.
        ("wheel", "small-kinds", "players", "icon-names", "qr"),
        ("wheel", "pairs", "players", "icon-names", "qr"),
    ],
    ids="+".join,
)
def test_nor_does_a_play_with_all_that_it_fetches_later(fleet, chunks, played):
    assert kilobytes(set().union(*(named(chunks, name) for name in played))) <= MOST_KILOBYTES


def test_the_home_page_fetches_no_game(fleet, chunks):
    fetched = named(chunks, "HomePage") | named(chunks, "CreateGame")

    assert not fetched & (named(chunks, "trivia") - files_of(chunks, "index.html"))
