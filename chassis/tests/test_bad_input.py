"""Whatever arrives over HTTP or a socket, the reply names the fault and nothing changes."""

import base64
import json

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

UNREADABLE = {
    "cut short": ('{"name": ', "malformed_json"),
    "NaN": ('{"name": NaN}', "malformed_json"),
    "lone surrogate": (r'{"name": "\ud800"}', "malformed_json"),
    "deep nesting": ("[" * 1500 + "]" * 1500, "malformed_json"),
    "binary": (b"\xff\xfe\x00", "malformed_json"),
    "NUL": (r'{"name": "a\u0000"}', "control_characters"),
    "a list": ("[]", "invalid_input"),
    "a huge number": ('{"name": 1e999}', "invalid_input"),
    "a forged role": ('{"name": "A", "role": "admin"}', "invalid_input"),
}


@pytest.fixture
def room(anyone):
    opened = anyone.post("/trivia/rooms")
    return opened | {"path": f"/trivia/rooms/{opened['id']}"}


@pytest.mark.parametrize(("body", "code"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_body_creates_nothing(admin, body, code):
    before = admin.get("/hub/events")

    problem = admin.refused("POST", "/hub/events", content=body)

    assert (problem["code"], problem["status"] // 100) == (code, 4)
    assert admin.get("/hub/events") == before


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/hub/codes/%00%ff", 400),
        ("/hub/codes/%ed%a0%80", 404),
        ("/hub/events/not-an-id", 404),
        ("/hub/login", 405),
        ("/trivia/bank/questions?search=%00", 422),
        ("/trivia/bank/questions?limit=NaN", 422),
        (f"/trivia/bank/questions?offset={10**30}", 422),
    ],
)
def test_a_bad_address_is_a_client_s_error(admin, path, status):
    assert admin.refused("GET", path)["status"] == status


def test_a_refusal_names_its_field_in_the_caller_s_language(admin):
    def problem(language):
        headers = {"Accept-Language": language}
        return admin.refused("POST", "/hub/events", {"name": "x" * 121}, headers=headers)

    assert problem("es-CO,en;q=0.5")["detail"] == "name: Usa como máximo 120 caracteres."
    assert problem("fr")["detail"] == "name: Use at most 120 characters."
    assert problem("es")["field"] == "name"


def test_a_forged_token_opens_nothing(anyone, room, open_channel):
    head, _, signature = room["stage_token"].split(".")
    claims = jwt.decode(room["stage_token"], options={"verify_signature": False})
    claims["role"] = "admin"
    edited = base64.urlsafe_b64encode(json.dumps(claims).encode()).rstrip(b"=").decode()
    for token in (
        f"{head}.{edited}.{signature}",
        jwt.encode(claims, None, "none"),
        jwt.encode(claims, Ed25519PrivateKey.generate(), "EdDSA"),
        f"ek_{'0' * 32}_secret",
        "nonsense",
    ):
        problem = anyone.holding(token).refused("POST", f"{room['path']}/commands", {"type": "end"})
        error = open_channel(room["path"], token).read()
        assert problem["code"] == error["code"] == "invalid_token"
        assert error["fatal"]


def test_a_socket_outlives_bad_messages(room, join, open_channel):
    channel = open_channel(room["path"], join(room["code"], "Ana").token)
    for message, code in [*UNREADABLE.values(), ("x" * 5000, "message_too_large")]:
        channel.send(message)
        error = channel.next("error")
        assert (error["code"], error["fatal"]) == (code, False)
    channel.drain()


def test_a_socket_must_begin_with_a_hello_and_is_answered_in_its_language(room, open_channel):
    rude = open_channel(room["path"], None)
    rude.send({"type": "answer", "question": 0, "value": 0})

    assert rude.read()["code"] == "invalid_input"
    assert "no es válido" in open_channel(room["path"], "ñ", language="es").read()["detail"]


def test_a_message_far_too_large_closes_the_socket_and_says_so(room, open_channel):
    channel = open_channel(room["path"], room["stage_token"])
    channel.next("room")
    channel.send("x" * (64 * 1024 + 1))

    with pytest.raises(ConnectionClosed) as closed:
        channel.next("error")
    assert closed.value.rcvd.code == 1009


def test_a_flood_closes_its_own_socket_only(room, open_channel):
    flooder, neighbour = (open_channel(room["path"], room["stage_token"]) for _ in range(2))
    # In one write: a client still writing when it is cut off may miss the reason.
    ping = Frame(Opcode.TEXT, b'{"type": "ping"}').serialize(mask=True)
    flooder.socket.socket.sendall(ping * 150)

    error = flooder.next("error")
    assert (error["code"], error["fatal"]) == ("too_many_messages", False)
    neighbour.drain()


def test_only_our_own_pages_open_sockets(room, fleet, open_channel):
    with pytest.raises(InvalidStatus) as refused:
        open_channel(room["path"], room["stage_token"], origin="https://elsewhere.example")

    assert json.loads(refused.value.response.body)["code"] == "foreign_origin"
    assert open_channel(room["path"], room["stage_token"], origin=fleet.url).next("room")
