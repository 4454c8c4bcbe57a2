"""The limits of docs/limits.md, each at its edge and far past it, through the gateway."""

import io
import json
import re
import socket
import struct
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed

from engage_chassis.runtime import app, live, sockets, wire
from engage_hub.assets import formats, pictures
from engage_hub.roster.reading import MOST_PEOPLE
from engage_tables import files, rows
from engage_trivia.imports.preview import MOST_ITEMS
from services.hub.tests.test_assets import claiming
from tests.support import media

MB = 2**20
MANUAL = (Path(__file__).resolve().parents[1] / "docs/limits.md").read_text()
STATED = {
    "A request's body": f"{app.LARGEST_BODY // MB} MB",
    "An upload of assets": f"{formats.LARGEST_UPLOAD // MB} MB",
    "Files in an upload": f"{formats.MOST_FILES}",
    "A ZIP of assets, unpacked": f"{formats.LARGEST_UNPACKED // MB} MB",
    "Pixels in a picture": f"{pictures.MOST_MEGAPIXELS} million",
    "An animation": f"{pictures.MOST_FRAMES} frames, and {pictures.MOST_ANIMATED_MEGAPIXELS}",
    "A file of questions or a roster": f"{files.LARGEST_FILE // MB} MB",
    "Rows in such a file": f"{rows.MOST_ROWS:,}, and {rows.MOST_CELLS // 10**6} million",
    "Questions in a file": f"{MOST_ITEMS:,}",
    "People in a roster's file": f"{MOST_PEOPLE:,}",
    "A socket message": f"{live.LONGEST_MESSAGE:,}",
    "Messages on a socket": f"40 at once, then {live.MESSAGES_PER_SECOND}",
    "Unread data for a socket": f"{wire.LARGEST_BACKLOG // 1024} KB",
    "Sockets": f"{sockets.MOST_SOCKETS:,}",
}


@pytest.fixture
def within(fleet):
    """`with within(megabytes, service)`: no worker of it, or of the gateway, grows by more."""

    def megabytes_of(pid, field):
        return (
            int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
        )

    @contextmanager
    def watch(most, service):
        masters = [
            pid
            for name, pid in fleet.running().items()
            if name.split("-")[0] in (service, "gateway")
        ]
        children = (Path(f"/proc/{pid}/task/{pid}/children").read_text() for pid in masters)
        before = {pid: megabytes_of(pid, "VmRSS") for pid in " ".join(children).split()}
        for pid in before:
            # The kernel's record of the peak starts again from here.
            Path(f"/proc/{pid}/clear_refs").write_text("5")
        yield
        assert max(megabytes_of(pid, "VmHWM") - was for pid, was in before.items()) < most

    return watch


@contextmanager
def begun(fleet, path, *headers):
    """A POST of which only the head has been sent."""
    address = urlsplit(fleet.url)
    with socket.create_connection((address.hostname, address.port), timeout=60) as connection:
        head = (f"POST /api/v1{path} HTTP/1.1", "Host: hub", "Connection: close", *headers)
        connection.sendall("\r\n".join((*head, "", "")).encode())
        yield connection


def refusal_on(connection):
    with connection.makefile("rb") as reply:
        status = int(reply.readline().split()[1])
        while reply.readline().strip():
            pass
        return status, re.search(rb'"code": ?"(\w+)"', reply.read(120))[1].decode()


def zipped(entries, *, declared=None):
    """With `declared`, each entry claims that size instead of its own."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
            archive.getinfo(name).file_size = declared or len(data)
    return packed.getvalue()


def refused(client, path, content):
    return client.refused("POST", path, content=content)["code"]


def test_the_manual_states_the_limits_that_the_code_has():
    for what, limit in STATED.items():
        assert re.search(rf"^\| {re.escape(what)} \| {re.escape(limit)}[ ;,]", MANUAL, re.MULTILINE)


def test_a_body_at_its_limit_reaches_the_service(admin, within):
    event = json.dumps({"name": "Feria", "timezone": "UTC"}).encode()
    pdf = b"%PDF-"

    with within(40, "hub"):
        assert admin.post("/hub/events", content=event.ljust(MB))["id"]
        assert refused(admin, "/hub/assets", pdf.ljust(110 * MB - 1)) == "file_type_unknown"
    with within(100, "trivia"):
        assert refused(admin, "/trivia/imports", pdf.ljust(20 * MB)) == "import_document"


@pytest.mark.parametrize(
    ("path", "megabytes"), [("/hub/join", 1), ("/trivia/imports", 20), ("/hub/assets", 110)]
)
def test_a_larger_body_is_refused_before_a_byte_of_it_is_sent(fleet, path, megabytes):
    for size in (megabytes * MB + 1, 2**40):
        with begun(fleet, path, f"Content-Length: {size}") as connection:
            assert refusal_on(connection) == (413, "body_too_large")


@pytest.mark.parametrize(
    ("path", "megabytes"), [("/hub/join", 1), ("/trivia/imports", 20), ("/hub/assets", 110)]
)
def test_a_body_that_hides_its_length_is_cut_off_at_the_limit(
    fleet, admin_token, within, path, megabytes
):
    headers = ("Transfer-Encoding: chunked", f"Authorization: Bearer {admin_token}")

    with within(40, path.split("/")[1]), begun(fleet, path, *headers) as connection:
        for _ in range(megabytes + 1):
            connection.sendall(b"%x\r\n%b\r\n" % (MB, bytes(MB)))

        assert refusal_on(connection) == (413, "body_too_large")


def test_nesting(anyone, within):
    def nested(levels):
        return b'{"name": %b}' % (b"[" * (levels - 1) + b"]" * (levels - 1))

    assert refused(anyone, "/hub/join", nested(200)) == "invalid_input"
    with within(40, "hub"):
        assert refused(anyone, "/hub/join", nested(202)) == "malformed_json"
        assert refused(anyone, "/hub/join", nested(500_000)) == "malformed_json"


def test_the_files_and_unpacked_size_of_a_zip(admin, within):
    full = zipped({f"{number}.png": bytes(MB // 2) for number in range(500)})
    bomb = zipped(dict.fromkeys("abcdefgh", b"x"), declared=2**40)
    crowd = zipped({f"{number}.png": b"" for number in range(30_000)})

    with within(40, "hub"):
        assert len(admin.post("/hub/assets", content=full)["files"]) == 500
        assert refused(admin, "/hub/assets", bomb) == "archive_too_large"
        assert refused(admin, "/hub/assets", crowd) == "too_many_files"


def test_the_unpacked_size_of_a_workbook(admin, within):
    parts = {"[Content_Types].xml": b"<Types/>", "xl/noise": Random(1).randbytes(MB)}

    assert files.is_workbook(zipped(parts | {"xl/blank": bytes(78 * MB)}))
    with within(40, "trivia"):
        bomb = zipped(parts, declared=2**40)
        assert refused(admin, "/trivia/imports", bomb) == "import_unpacks_too_large"


def test_pixels(admin, upload, within):
    photo = media.encoded(Image.new("L", (8000, 8000), 128), "JPEG")

    with within(40, "hub"):
        assert upload(admin, "panorama.jpg", photo)["link"]
        assert refused(admin, "/hub/assets", claiming(8000, 8001)) == "too_many_pixels"
        assert refused(admin, "/hub/assets", claiming(10**6, 10**6)) == "too_many_pixels"


def test_the_rows_of_a_roster(admin, event, within):
    path = f"/hub/events/{event['id']}/roster/imports"

    def roster(people):
        return b"ID,Nombre\n" + b"".join(b"%d,Ana\n" % number for number in range(people))

    with within(400, "hub"):
        assert admin.request("POST", path, content=roster(50_000)).is_success
        assert refused(admin, path, roster(50_001)) == "roster_too_long"
        assert refused(admin, path, b"ID,Nombre\n" + b"1,A\n" * 5_000_000) == "import_too_many_rows"


def test_the_questions_in_a_file(admin, within):
    def gift(questions):
        return b"".join(b"Is %d even? {T}\n\n" % number for number in range(questions))

    with within(100, "trivia"):
        assert len(admin.post("/trivia/imports", content=gift(20_000))["questions"]) == 20_000
        assert refused(admin, "/trivia/imports", gift(500_000)) == "import_too_many_questions"


@pytest.fixture
def channel(event, admin_token, open_channel):
    opened = open_channel(f"/ranking/events/{event['id']}", admin_token)
    opened.next("clock")
    return opened


def test_the_size_of_a_socket_message(channel, within):
    ping = '{"type": "ping"}'

    channel.send(ping.ljust(4096))
    channel.next("clock")
    channel.send(ping.ljust(4097))
    assert channel.next("error")["code"] == "message_too_large"

    with within(40, "ranking"), pytest.raises(ConnectionClosed):  # noqa: PT012
        with suppress(OSError):
            channel.socket.socket.sendall(struct.pack("!BBQI", 0x81, 0xFF, 2**40, 0))
            for _ in range(100):
                channel.socket.socket.sendall(bytes(MB))
        channel.next("never")


def test_the_rate_of_socket_messages(channel, within):
    for _ in range(40):
        channel.send({"type": "ping"})
    for _ in range(40):
        channel.next("clock")

    with within(40, "ranking"), suppress(ConnectionClosed):
        for _ in range(100_000):
            channel.send({"type": "ping"})
        while True:
            channel.read()

    assert len(channel.seen) < 1000


def test_the_rate_of_wrong_passwords(anyone, event):
    guess = {"email": f"{event['code']}@example.com", "password": "not the password"}

    statuses = [anyone.request("POST", "/hub/login", guess).status_code for _ in range(60)]

    assert statuses[:8] == [401] * 8
    assert statuses.count(429) > 40
