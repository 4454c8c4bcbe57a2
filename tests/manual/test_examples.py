"""The manual's API examples, run from its own text."""

import os
import re
import shutil
import subprocess

import pytest

from tests.manual.pages import DOCS, blocks, values
from tests.support import activities, exports, media, wordcloud
from tests.support.table import Table, game_called

# A refusal ends the script, and the fleet is not reached through a proxy.
_STRICT = """set -euo pipefail
curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }
"""


def commands(page):
    return [block for block in blocks(page, "sh") if "curl " in block]


def example(page):
    (block,) = blocks(page, "json")
    return values(block)


def shown_in(script):
    """The replies in a script's comments."""
    comments = " ".join(re.findall(r"^#(.*)", script, re.MULTILINE))
    return values(comments.replace(", …", ""))


def cut_to(reply, shown):
    """The reply, with only the fields that are shown, and each text that is elided as it is."""
    if isinstance(reply, dict) and isinstance(shown, dict):
        return {name: cut_to(reply[name], part) for name, part in shown.items()}
    if isinstance(reply, list):
        return [cut_to(*pair) for pair in zip(reply, shown, strict=True)]
    return shown if isinstance(reply, str) and str(shown).endswith("…") else reply


@pytest.fixture
def run(fleet, admin, event, tmp_path):
    """Returns the replies that were printed. The last ones must be as the comments show them."""
    if not shutil.which("curl"):
        pytest.skip("curl is not installed")

    def run(*scripts, **variables):
        given = {"URL": fleet.url, "TOKEN": admin.token, "EVENT": event["id"], **variables}
        script = "".join(scripts)
        done = subprocess.run(
            ["bash", "-c", _STRICT + script],
            cwd=tmp_path,
            env=os.environ | given,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        replies, shown = values(done.stdout), shown_in(script)
        assert cut_to(replies[len(replies) - len(shown) :], shown) == shown
        return replies

    return run


def test_every_page_with_curl_is_run_here():
    pages = {page.stem for page in DOCS.glob("*.md") if commands(page)}

    assert pages == {"api", "brand", "import", "outside-games", "people", "results", "wordcloud"}


def test_from_signing_in_to_a_result(run, fleet):
    replies = run(*commands("api.md"), EMAIL=fleet.admin_email, PASSWORD=fleet.admin_password)

    assert replies[-1]["words"]


def test_the_error(anyone, join, event):
    join(event["code"], "Ana")
    again = {"code": event["code"], "name": "Ana"}

    problem = anyone.refused("POST", "/hub/join", again, headers={"Accept-Language": "en"})

    assert [problem] == example("api.md")


def test_an_outside_game_posts_points(run):
    making_a_key, *posting = commands("outside-games.md")
    (issued,) = run(making_a_key)

    receipt, *_ = run(*posting, KEY=issued["key"])

    (shown,) = example("outside-games.md")
    timeless = {name: "…" if name.endswith("_at") else part for name, part in shown.items()}
    assert receipt.keys() == shown.keys()
    assert cut_to(receipt, timeless) == timeless


def test_a_person_is_vouched_for(run, admin, event):
    key = admin.post(f"/hub/events/{event['id']}/keys", {"name": "App", "may_vouch": True})["key"]

    (link,) = run(*commands("people.md"), KEY=key)

    assert (link["participant"]["name"], link["participant"]["team"]) == ("Ana Ruiz", "Norte")


def test_joining_with_answers(admin, anyone, event):
    form = {"fields": [{"label": "Correo", "kind": "email"}], "teams": ["Norte"], "avatars": True}
    boxes = {"terms": {"text": "Acepto."}, "marketing": {"text": "Quiero ofertas."}}
    admin.put(f"/hub/events/{event['id']}/entry-form", form | boxes)
    (body,) = example("people.md")

    entry = anyone.post("/hub/join", body | {"code": event["code"]})

    assert entry["participant"]["avatar"] == body["answers"]["avatar"]


def test_files_are_uploaded(run, member, organisation, tmp_path):
    (tmp_path / "logo.svg").write_bytes(media.svg())
    (tmp_path / "photo.jpg").write_bytes(media.sideways_jpeg((240, 160)))
    (tmp_path / "cards.zip").write_bytes(media.archive({"card.png": media.png()}))

    replies = run(*commands("brand.md"), TOKEN=member("editor", organisation("Aurora")).token)

    files = [file for reply in replies for file in reply["files"]]
    assert [file["asset"]["kind"] for file in files] == ["image"] * 3


def test_questions_are_imported(run, tmp_path):
    (tmp_path / "quiz.gift").write_text("Capital of Peru? {=Lima ~Quito}\n")

    (preview,) = run(*commands("import.md"))

    assert [question["right"] for question in preview["questions"]] == [["Lima"]]


def test_a_question_goes_into_the_bank(admin):
    (body,) = example("trivia.md")

    imported = admin.post("/trivia/bank/imports", body)

    found = admin.get("/trivia/bank/questions", search=body["questions"][0]["question"]["text"])
    (question,) = found["questions"]
    admin.delete(f"/trivia/bank/questions/{question['id']}")
    assert imported["added"] == 1


def test_results_are_exported(run, admin, event, tmp_path):
    run(*commands("results.md"), ACTIVITY=activities.publish(admin, event).id)

    (file,) = tmp_path.glob("*.xlsx")
    assert exports.xlsx_rows(file.read_bytes()) == []


def test_words_are_submitted(run, admin, event, join):
    activity, ana = wordcloud.publish(admin, event), join(event["code"], "Ana")
    play = ana.client.post(f"{activity.api}/plays")

    (reply,) = run(*commands("wordcloud.md"), PARTICIPANT=ana.token, PLAY=play["id"])

    assert len(reply["view"]["mine"]) == 2


@pytest.mark.parametrize(
    ("game", "settings"), [("memory", {"levels": {"hard": {"enabled": True}}}), ("fighter", {})]
)
def test_moves_are_taken(game, settings, admin, event, join, sql):
    table, ana = Table(game_called(game), admin, event, sql), join(event["code"], "Ana").client
    play = ana.post(f"{table.published(**settings)}/plays")

    versions = [ana.post(table.actions(play), move)["version"] for move in example(f"{game}.md")]

    assert sorted({play["version"], *versions}) == [play["version"], *versions]


def test_a_wheel_is_made(admin, event, sql):
    (settings,) = example("wheel.md")

    path = Table(game_called("wheel"), admin, event, sql).published(**settings)

    prizes = admin.get(f"{path}/prizes")["prizes"]
    assert [prize["probability"] for prize in prizes] == [0.75, 0.25]
