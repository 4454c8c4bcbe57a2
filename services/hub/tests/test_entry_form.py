"""What an event asks besides a name: fields, a team, an avatar, consents; and kiosks."""

import jwt
import pytest

from engage_hub.entry.identity import normalised
from tests.support import exports
from tests.support.staff import secret_of

FORM = {
    "fields": [
        {"label": "Correo", "kind": "email", "identity": True},
        {"label": "Teléfono", "kind": "phone"},
        {"label": "Área", "kind": "choice", "options": ["Ventas", "TI"]},
    ],
    "teams": ["Norte", "Sur"],
    "avatars": True,
    "terms": {"text": "Acepto los términos.", "link": "https://example.com/terminos"},
    "marketing": {"text": "Quiero recibir ofertas."},
}


def answers(email="ana@x.co", terms=1, **fields):
    return {
        "fields": {"Correo": email, **fields},
        "team": "Sur",
        "avatar": "🦊",
        "consents": {
            "terms": {"version": terms, "accepted": True},
            "marketing": {"version": 1, "accepted": False},
        },
    }


def identity(entry):
    return jwt.decode(entry["token"], options={"verify_signature": False})["identity"]


@pytest.fixture
def path(admin, event):
    admin.put(f"/hub/events/{event['id']}/entry-form", FORM)
    return f"/hub/events/{event['id']}"


@pytest.fixture
def arrive(anyone, event):
    return lambda name, given, **more: anyone.post(
        "/hub/join", {"code": event["code"], "name": name, "answers": given, **more}
    )


@pytest.fixture
def turned_away(anyone, event):
    return lambda name, given, **more: anyone.refused(
        "POST", "/hub/join", {"code": event["code"], "name": name, "answers": given, **more}
    )


@pytest.mark.parametrize(
    ("kind", "same", "other"),
    [
        ("email", ["ana@x.co", " ANA@X.co", "ana+2@x.co"], "a.na@x.co"),
        ("email", ["anaruiz@gmail.com", "Ana.Ruiz@googlemail.com"], "anaruiz@x.co"),
        ("phone", ["3001234567", "+57 (300) 123-45.67", "0057 300 1234567"], "3101234567"),
        ("text", ["AB-1.020", "ab 1020"], "AB-1021"),
    ],
)
def test_every_way_of_writing_an_identity_is_the_same(kind, same, other):
    assert len({normalised(kind, value) for value in same}) == 1
    assert normalised(kind, other) != normalised(kind, same[0])


def test_every_faulty_answer_is_named_and_nobody_comes_in(admin, path, turned_away):
    given = {"fields": {"Teléfono": "12", "Área": "Otra"}, "avatar": "💩"}

    refusal = turned_away("Ana", given)

    assert {fault["field"]: fault["code"] for fault in refusal["errors"]} == {
        "answers.fields.Correo": "field_required",
        "answers.fields.Teléfono": "expected_phone",
        "answers.fields.Área": "option_not_offered",
        "answers.team": "team_required",
        "answers.avatar": "option_not_offered",
        "answers.consents.terms": "terms_required",
    }
    assert turned_away("Ana", answers("ana@"))["errors"][0]["code"] == "expected_email"
    assert turned_away("Ana", None)["code"] == "answers_required"
    assert admin.get(f"{path}/participants")["total"] == 0


def test_leads_export_with_the_wording_that_each_person_saw(admin, path, arrive, turned_away):
    arrive("Ana", answers(Teléfono="+573001234567"))
    admin.put(f"{path}/entry-form", FORM | {"terms": {"text": "Acepto los términos nuevos."}})
    assert turned_away("=Eva", answers())["code"] == "form_changed"
    arrive("=Eva", answers("ANA@x.co", terms=2))

    rows = exports.xlsx_rows(exports.fetch(admin, f"{path}/participants", format="xlsx").content)

    assert exports.picked(rows, "Nombre", "Equipo", "Correo", "Teléfono", "Repite identidad") == [
        ("Ana", "Sur", "ana@x.co", "+573001234567", "No"),
        ("=Eva", "Sur", "ANA@x.co", None, "Sí"),
    ]
    consents = ("Términos: aceptó", "Términos: versión", "Términos: texto", "Publicidad: aceptó")
    assert exports.picked(rows, *consents) == [
        ("Sí", 1, "Acepto los términos.", "No"),
        ("Sí", 2, "Acepto los términos nuevos.", "No"),
    ]
    assert all(row["Términos: fecha"] == row["Primer ingreso"] is not None for row in rows)


def test_marketing_is_withdrawn_for_every_entry_of_a_person_and_only_they_give_it_again(
    admin, anyone, path, arrive
):
    def lead(name, email):
        given = answers(email)
        given["consents"]["marketing"]["accepted"] = True
        return arrive(name, given)

    def permitted():
        file = exports.fetch(admin, f"{path}/participants", format="xlsx")
        return [
            row["Nombre"]
            for row in exports.xlsx_rows(file.content)
            if row["Publicidad: aceptó"] == "Sí"
        ]

    first, _, _ = lead("Ana", "ana@x.co"), lead("Anita", "ANA@x.co"), lead("Eva", "eva@x.co")
    ana, mine = anyone.holding(first["token"]), "/hub/me/marketing"
    admin.put(f"{path}/entry-form", FORM | {"marketing": {"text": "Y de nuestros socios."}})
    assert ana.get(mine)["box"]["text"] == "Quiero recibir ofertas."

    offered = ana.put(mine, {"version": 1, "accepted": False})

    assert (offered["accepted"], offered["box"]["version"], permitted()) == (False, 2, ["Eva"])
    assert ana.refused("PUT", mine, {"version": 1, "accepted": True})["code"] == "form_changed"
    for _ in range(2):
        assert ana.put(mine, {"version": 2, "accepted": True})["accepted"]
    assert permitted() == ["Ana", "Eva"]

    admin.put(f"{path}/entry-form", FORM | {"marketing": None})
    for _ in range(2):
        kept = admin.delete(f"{path}/participants/{first['participant']['id']}/marketing")

    history = [(c["version"], c["accepted"], c["by_staff"]) for c in kept["consents"][1:]]
    assert history == [(1, True, False), (1, False, False), (2, True, False), (2, False, True)]
    assert (ana.get(mine), permitted()) == ({"box": None, "accepted": False}, ["Eva"])


def test_an_identity_limits_and_never_opens_the_earlier_entry(
    admin, anyone, event, path, arrive, turned_away
):
    first, again = arrive("Ana", answers(Área="TI")), arrive("Anita", answers("Ana@X.co"))
    clone = admin.post(f"{path}/clone", {})
    elsewhere = arrive("Ana", answers(), code=clone["code"])

    assert identity(first) == identity(again) != identity(elsewhere)
    assert identity(first) != identity(arrive("Eva", answers("eva@x.co")))
    assert again["participant"]["id"] != first["participant"]["id"]
    assert admin.get(f"{path}/participants/{again['participant']['id']}")["fields"] == {
        "Correo": "Ana@X.co"
    }
    back = anyone.holding(first["token"]).post("/hub/join", {"code": event["code"]})
    assert (back["participant"], identity(back)) == (first["participant"], identity(first))

    admin.patch(f"{path}/participants/{first['participant']['id']}", {"status": "banned"})
    assert turned_away("Otra", answers())["code"] == "participant_banned"


def test_someone_on_the_roster_is_asked_only_what_is_missing(admin, anyone, event, path, arrive):
    person = {"name": "Ana", "team": "Este", "fields": {"CORREO": "ana@x.co"}}
    link = {"secret": secret_of(admin.post(f"{path}/participants", person))}
    assert anyone.refused("POST", "/hub/enter", link)["code"] == "answers_required"

    form = anyone.post("/hub/enter/form", link)["form"]
    given = {"fields": {"Área": "TI"}, "consents": answers()["consents"]}
    entry = anyone.post("/hub/enter", link | {"answers": given})

    assert ([each["label"] for each in form["fields"]], form["teams"]) == (["Teléfono", "Área"], [])
    assert identity(entry) == identity(arrive("Otra", answers()))
    assert identity(anyone.post("/hub/enter", link)) == identity(entry)
    details = admin.get(f"{path}/participants/{entry['participant']['id']}")
    assert details["fields"] == {"CORREO": "ana@x.co", "Área": "TI"}

    admin.put(f"{path}/entry-form", FORM | {"terms": {"text": "Otros términos."}})
    code = {"code": event["code"], "recovery_code": details["recovery_code"]}
    assert anyone.refused("POST", "/hub/recover", code)["code"] == "answers_required"
    assert anyone.holding(entry["token"]).get("/hub/me")["team"] == "Este"
    form = anyone.post("/hub/recover/form", code)["form"]
    assert (form["fields"], [box["version"] for box in form["consents"]]) == ([], [2])


def test_staff_edit_a_person_and_answers_follow_a_corrected_label(admin, path, arrive):
    ana = f"{path}/participants/{arrive('Ana', answers(Área='TI'))['participant']['id']}"
    admin.patch(ana, {"team": "", "fields": {"Área": "", "Correo": "ana@y.co"}})
    saved = admin.get(f"{path}/entry-form")
    draft = {"version": saved["version"], "fields": [saved["fields"][0] | {"label": "E-mail"}]}

    admin.put(f"{path}/entry-form", draft)

    assert (admin.get(ana)["team"], admin.get(ana)["fields"]) == (None, {"E-mail": "ana@y.co"})
    assert admin.refused("PUT", f"{path}/entry-form", draft)["code"] == "edit_conflict"


@pytest.mark.parametrize(
    ("draft", "field", "code"),
    [
        ({"fields": [{"label": "Área"}, {"label": "area"}]}, "fields", "listed_twice"),
        ({"fields": [{"label": "A", "kind": "choice"}]}, "fields.0.options", "too_few_options"),
        ({"fields": [{"label": n, "identity": True} for n in "AB"]}, "fields", "identity_twice"),
        ({"terms": {"text": "A", "link": "javascript:1"}}, "terms.link", "expected_web_address"),
    ],
)
def test_a_form_that_makes_no_sense_is_refused(admin, event, draft, field, code):
    fault = admin.refused("PUT", f"/hub/events/{event['id']}/entry-form", draft)["errors"][0]
    assert (fault["field"], fault["code"]) == (field, code)


def test_only_a_live_kiosk_of_this_event_admits_namesakes(admin, event, arrive, turned_away):
    kiosks = f"/hub/events/{event['id']}/kiosks"
    other = admin.post("/hub/events", {"name": "Otro"})
    ours, foreign = admin.post(kiosks, {}), admin.post(f"/hub/events/{other['id']}/kiosks", {})

    entries = [arrive("Ana", None), *(arrive("Ana", None, kiosk=secret_of(ours)) for _ in "12")]

    assert len({entry["participant"]["id"] for entry in entries}) == 3
    assert turned_away("Ana", None)["code"] == "name_taken"
    assert turned_away("Ana", None, kiosk=secret_of(foreign))["code"] == "kiosk_not_found"
    admin.delete(f"{kiosks}/{ours['id']}")
    assert turned_away("Ana", None, kiosk=secret_of(ours))["code"] == "kiosk_not_found"


def test_a_personal_code_typed_at_a_kiosk_leaves_the_phone_signed_in(admin, anyone, event, join):
    phone = join(event["code"], "Ana").client
    kiosk = secret_of(admin.post(f"/hub/events/{event['id']}/kiosks", {}))
    code = {"code": event["code"], "recovery_code": phone.get("/hub/me")["recovery_code"]}

    entry = anyone.post("/hub/recover", code | {"kiosk": kiosk})

    assert phone.get("/hub/me")["participant"] == entry["participant"]
