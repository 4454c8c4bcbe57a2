"""What the engine needs of a game's value, with no server."""

from dataclasses import replace
from random import Random
from uuid import UUID

import pytest

from engage_chassis.contract.plays import Owner, Play
from engage_chassis.engine import moves

SEEDS = range(15)
ID = UUID(int=1)


def blank(game, language="es"):
    settings = game.settings.model_validate(game.sample(language))
    return Play(ID, Owner(ID, 1, ID, ID, "Ana", False), settings, started_at=1_000_000)


def moments(game, seed):
    return list(moves.by_bot(game, blank(game), Random(seed)))


@pytest.mark.parametrize("language", ["es", "en"])
def test_sample_settings_survive_download_and_upload(game, language):
    settings = blank(game, language).settings

    assert game.settings.model_validate_json(settings.model_dump_json()) == settings


def unlabelled(schema, definitions, path=()):
    for option in schema.get("anyOf", []):
        yield from unlabelled(option, definitions, path)
    if "$ref" in schema:
        yield from unlabelled(definitions[schema["$ref"].split("/")[-1]], definitions, path)
    if isinstance(schema.get("items"), dict):
        yield from unlabelled(schema["items"], definitions, path)
    for name, field in schema.get("properties", {}).items():
        form = field.get("x-form", {})
        if "label" not in form or set(field.get("enum", [])) - form.get("choices", {}).keys():
            yield ".".join((*path, name))
        if "widget" not in form:
            yield from unlabelled(field, definitions, (*path, name))


def test_every_setting_has_words_for_the_panel(game):
    schema = game.settings.model_json_schema()

    assert list(unlabelled(schema, schema["$defs"])) == []


def test_a_play_ends_and_names_each_award_once(game):
    ends = [moments(game, seed)[-1][0] for seed in SEEDS]

    assert all(play.ending for play in ends)
    assert all(sum(play.earned.values()) == play.points for play in ends)
    assert any(play.points for play in ends)


def test_rules_draw_only_on_their_context(game):
    assert moments(game, 7) == moments(game, 7)


def test_a_stored_state_shows_the_same_view(game):
    for play, now in moments(game, 3):
        stored = game.states.validate_json(game.states.dump_json(play.state))
        ctx = play.context(now, Random(0))

        assert stored == play.state
        assert game.view(stored, ctx) == game.view(play.state, ctx)


def test_a_view_needs_no_randomness(game):
    for play, now in moments(game, 4):
        views = [game.view(play.state, play.context(now, Random(seed))) for seed in (1, 2)]

        assert views[0] == views[1]


def test_it_makes_no_difference_how_late_a_deadline_is_noticed(game):
    for play, now in moments(game, 5):
        hourly = play
        for hour in range(1, 49):
            hourly = moves.catch_up(game, hourly, now + hour * 3_600_000, Random(0))
        at_once = moves.catch_up(game, play, now + 48 * 3_600_000, Random(0))

        assert replace(at_once, state=None) == replace(hourly, state=None)
        assert at_once.deadline is None


def test_the_ranking_shows_figures_that_a_play_has(game):
    play, now = moments(game, 6)[-1]
    figures = game.figures(play.state, play.context(now, Random(0)))

    assert {column.key for column in game.report.ranking} <= figures.keys()
    assert all(type(figure) in (int, str) for figure in figures.values())
