import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.support.activities import from_now, moderate, stage_token
from tests.support.api import Client, connect
from tests.support.exports import csv_rows, fetch, pdf_text, picked, xlsx_rows
from tests.support.waiting import until
from tests.support.wordcloud import actions_of, counts, decide, publish, republish, say, submission

CROWD = 40


@pytest.fixture
def people(join, event):
    return lambda *names: [join(event["code"], name) for name in names]


def shown(admin, activity):
    return counts(admin.get(f"{activity.api}/results"))


def points(admin, event):
    rows = admin.get(f"/ranking/events/{event['id']}/standings", limit=CROWD)["rows"]
    return sum(row["total_points"] for row in rows)


def test_variants_group_and_every_export_keeps_accents_and_emoji(admin, event, people):
    activity, (ana, beto) = publish(admin, event), people("Ana", "Beto")
    say(ana, activity, "INNOVACION", "año", "🎉", "团队", "=1+1")
    say(beto, activity, "¡innovación!", "an\u0303o", "ano", "🎉", "servicio al cliente")

    twice, once = ("innovación", "año", "🎉"), ("团队", "=1+1", "ano", "servicio al cliente")
    expected = dict.fromkeys(twice, 2) | dict.fromkeys(once, 1)
    results = admin.get(f"{activity.api}/results")
    assert counts(results) == expected
    assert [word["colour"] for word in results["words"]] == [*range(7)]
    assert [figure["value"] for figure in results["figures"]] == [2, 10, 5, 7, 0]
    book = xlsx_rows(fetch(admin, activity.api, format="xlsx", table="words").content)
    assert picked(book, "Palabra", "Veces") == [*expected.items()]
    raw = picked(
        csv_rows(fetch(admin, activity.api).content), "Participante", "Respuesta", "Palabra"
    )
    assert {("Ana", "INNOVACION", "innovación"), ("Beto", "an\u0303o", "año")} < set(raw)
    assert "innovación" in pdf_text(fetch(admin, activity.api, format="pdf", table="words").content)


def test_a_crowd_sending_twice_at_once_is_counted_exactly(admin, event, join):
    activity, random = publish(admin, event), Random(1)
    pool_of_words = ["paz", "luz", "sol", "mar", "río", "voz"]
    chosen = [random.sample(pool_of_words, 4) for _ in range(CROWD)]

    def prepare(number):
        player = join(event["code"], f"Persona {number}")
        return player.client, actions_of(player, activity), submission(*chosen[number])

    def send(client, path, body):
        return client.request("POST", path, body).status_code

    with ThreadPoolExecutor(20) as pool:
        twice = [each for each in pool.map(prepare, range(CROWD)) for _ in range(2)]
        statuses = Counter(pool.map(lambda each: send(*each), twice))

    assert statuses == {200: CROWD, 409: CROWD}
    assert shown(admin, activity) == Counter(word for words in chosen for word in words)
    assert len(csv_rows(fetch(admin, activity.api).content)) == 4 * CROWD
    until(lambda: points(admin, event) == 10 * CROWD)


def test_a_repeated_long_flooding_or_late_entry_changes_no_count(admin, event, people):
    activity, (ana, beto) = publish(admin, event, max_entries=50), people("Ana", "Beto")
    path, late = actions_of(ana, activity), actions_of(beto, activity)
    ana.client.post(path, submission("paz"))

    assert ana.client.refused("POST", path, submission("luz", "PAZ"))["code"] == "word_repeated"
    assert ana.client.refused("POST", path, submission("luz", "x" * 31))["code"] == "entry_too_long"
    accepted = ["paz"]
    for word in map(str, range(49)):
        reply = ana.client.request("POST", path, submission(word))
        if reply.is_error:
            break
        accepted.append(word)
    assert reply.json()["code"] == "too_many_requests"
    republish(admin, activity, access={"closes_at": from_now(minutes=-1)})
    assert beto.client.refused("POST", late, submission("luz"))["code"] == "cloud_closed"
    assert shown(admin, activity) == dict.fromkeys(accepted, 1)


def test_an_entry_on_one_replica_moves_a_stage_on_another(
    fleet, admin, event, people, open_channel
):
    activity, (ana,) = publish(admin, event), people("Ana")
    token, path = stage_token(admin, event), actions_of(ana, activity)
    stage = open_channel(activity.api, token, url=fleet.replica_url("wordcloud", 0))
    stage.until("cloud", total_words=0)

    with connect(fleet.replica_url("wordcloud", 1)) as other:
        Client(other, ana.token).post(path, submission("confianza"))

    assert counts(stage.until("cloud", total_words=1)) == {"confianza": 1}


def test_text_that_is_held_or_hidden_reaches_nobody_else(admin, event, people, open_channel):
    activity, (ana, beto) = publish(admin, event, approval=True), people("Ana", "Beto")
    tokens = (stage_token(admin, event), beto.token)
    screens = [open_channel(activity.api, token) for token in tokens]
    sent = say(ana, activity, "CABRON", "secreto", "chisme", "errata", "paz")

    decide(admin, activity, "hide", "chisme")
    decide(admin, activity, "merge", "errata", into="paz")
    decide(admin, activity, "approve", "paz")

    assert [entry["held"] for entry in sent["view"]["mine"]] == [True] * 5
    assert [counts(screen.until("cloud", total_words=1)) for screen in screens] == [{"paz": 2}] * 2
    polled = [beto.client.get(f"{activity.api}/{part}") for part in ("frames", "cover")]
    traffic = json.dumps([polled, say(beto, activity, "paz"), [s.seen for s in screens]]).lower()
    assert [word for word in ("cabron", "secreto", "chisme", "errata") if word in traffic] == []
    totals = admin.get(f"{activity.api}/words")["by_status"]
    assert totals == {"shown": 1, "pending": 1, "filtered": 1, "hidden": 1}


def test_hiding_and_merging_hold_for_later_entries_and_can_be_undone(admin, event, people):
    activity, (ana, beto) = publish(admin, event), people("Ana", "Beto")
    say(ana, activity, "equipo", "ekipo", "team", "ruido")
    decide(admin, activity, "merge", "ekipo", into="team")
    decide(admin, activity, "merge", "team", into="equipo")
    decide(admin, activity, "hide", "ruido")

    say(beto, activity, "EKIPO", "Ruido")

    assert shown(admin, activity) == {"equipo": 4}
    decide(admin, activity, "separate", "equipo")
    decide(admin, activity, "restore", "ruido")
    assert shown(admin, activity) == {"equipo": 1, "ekipo": 2, "team": 1, "ruido": 2}
    audit = f"/hub/organisations/{admin.get('/hub/account')['organisation_id']}/audit"
    until(lambda: "words.restored" in json.dumps(admin.get(audit, event_id=event["id"])))


def test_the_cloud_follows_new_lists_and_bans(admin, event, people):
    activity, (ana, beto) = publish(admin, event), people("Ana", "Beto")
    say(ana, activity, "onu", "rival", "paz")
    say(beto, activity, "paz", "trampa")

    republish(admin, activity, approved_words=["ONU"])
    admin.patch(f"/hub/events/{event['id']}", {"blocked_words": ["rival"]})
    moderate(admin, event, beto.id, status="banned")

    until(lambda: shown(admin, activity) == {"ONU": 1, "paz": 1})


def test_after_a_reset_an_entry_counts_once_and_is_paid_once(admin, event, people):
    activity, (ana,) = publish(admin, event, max_entries=2), people("Ana")
    say(ana, activity, "paz", "luz")
    until(lambda: points(admin, event) == 10)

    admin.post(f"{activity.api}/reset")

    until(lambda: points(admin, event) == 0)
    say(ana, activity, "paz")
    assert shown(admin, activity) == {"paz": 1}
    until(lambda: points(admin, event) == 10)


def test_ones_own_words_come_as_the_cloud_shows_them(admin, event, people):
    activity = publish(admin, event)
    ana, beto = people("Ana", "Beto")
    say(beto, activity, "pasión", "calma", "ajena")
    say(ana, activity, "PASION", "paz", "secreto")
    decide(admin, activity, "hide", "secreto")
    decide(admin, activity, "merge", "paz", into="calma")

    assert counts(ana.client.get(f"{activity.api}/own-words")) == {"pasión": 2, "calma": 2}
