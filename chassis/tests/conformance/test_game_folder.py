"""Every game keeps the same things in the same places."""

from importlib.resources import files
from pathlib import Path

from engage_chassis.runtime.catalog import game_names

IN_THE_PACKAGE = ("game.py", "service.py", "settings.py", "report.py", "refusals.toml", "name.toml")
BESIDE_IT = ("README.md", "openapi.json", "tests/permissions.py", "web/index.ts")


def package_of(game):
    return Path(str(files(f"engage_{game.slug}")))


def test_a_game_has_the_usual_files(game):
    package = package_of(game)
    usual = [*map(package.joinpath, IN_THE_PACKAGE), *map(package.parent.joinpath, BESIDE_IT)]

    assert [file for file in usual if not file.is_file()] == []
    assert game.act.__module__.endswith(".rules")
    assert game.view.__module__.endswith(".views")


def test_screens_and_exports_call_a_game_by_one_name(game):
    es, en = game_names()[game.slug]
    manifest = (package_of(game).parent / "web" / "index.ts").read_text()

    assert f'name: {{ es: "{es}", en: "{en}" }}' in manifest
