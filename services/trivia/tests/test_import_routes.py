from services.trivia.tests.kinds import EVERY_KIND

SPANISH = {"Accept-Language": "es"}


def test_a_file_is_previewed_in_the_callers_language(admin):
    content = "¿Llueve? {T}\n\n¿Cuál? {~a ~b}".encode("utf-16")

    found = admin.post("/trivia/imports", content=content, headers=SPANISH)

    assert [(q["kind"], q["text"], q["right"]) for q in found["questions"]] == [
        ("yes_no", "¿Llueve?", ["True"])
    ]
    assert [(each["at"], each["reason"]) for each in found["skipped"]] == [
        (3, "Línea 3: No se indica la respuesta correcta.")
    ]


def test_a_file_that_cannot_be_read_is_a_422_with_its_line(admin):
    problem = admin.refused("POST", "/trivia/imports", files={"file": b"<quiz>\n<a></quiz>"})

    assert (problem["status"], problem["code"]) == (422, "import_xml_unclosed")
    assert "line 2" in problem["detail"]


def test_only_staff_may_send_more_than_a_megabyte(admin, event, join):
    wordy = EVERY_KIND[2] | {"explanation": {"text": "x" * 1000}}
    body = {"event_id": event["id"], "settings": {"questions": [wordy] * 1100}}

    assert len(admin.post("/trivia/activities", body)["settings"]["questions"]) == 1100
    player = join(event["code"], "Ana").client
    assert player.refused("POST", "/trivia/activities", body)["code"] == "body_too_large"
