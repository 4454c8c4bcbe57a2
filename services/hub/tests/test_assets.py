import hashlib
import io
import struct
import zlib
from uuid import uuid4

import pytest
from minio import Minio
from PIL import Image

from tests.support import media
from tests.support.waiting import until

MB = 1024 * 1024


@pytest.fixture
def client(member, organisation):
    return member("client", organisation())


def unique_svg():
    return media.svg(text=uuid4().hex)


def claiming(width, height):
    """A tiny PNG whose header claims this size."""
    data = media.png()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def objects(fleet):
    told = fleet.environment("hub")
    keys = {"access_key": told["ENGAGE_S3_ACCESS_KEY"], "secret_key": told["ENGAGE_S3_SECRET_KEY"]}
    store = Minio(told["ENGAGE_S3_ENDPOINT"].removeprefix("http://"), secure=False, **keys)
    return {entry.object_name for entry in store.list_objects("engage-assets")}


def test_type_is_judged_by_content_and_a_link_names_it(client, anyone):
    files = {
        "image/png": media.png(),
        "image/jpeg": media.sideways_jpeg((60, 40)),
        "image/svg+xml": media.svg(),
        "audio/mpeg": media.mp3(),
        "video/mp4": media.mp4(),
        "font/woff2": media.font(),
    }

    reply = client.post("/hub/assets", files=[("file", ("a.txt", d)) for d in files.values()])

    for media_type, verdict in zip(files, reply["files"], strict=True):
        served = anyone.http.get(verdict["asset"]["link"])
        assert served.headers["content-type"] == media_type
        assert served.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert served.headers["x-content-type-options"] == "nosniff"
        assert served.headers["content-security-policy"].startswith("sandbox; default-src 'none'")
        assert hashlib.sha256(served.content).hexdigest() in verdict["asset"]["link"]


def test_a_photo_is_turned_upright_stripped_and_given_a_phone_version(client, upload):
    asset = upload(client, "IMG_0042.JPG", media.sideways_jpeg())

    full = client.http.get(asset["link"]).content
    phone = client.http.get(asset["link"].replace(".jpg", ".phone.webp")).content
    for data, size in ((full, (1600, 2400)), (phone, (853, 1280))):
        photo = Image.open(io.BytesIO(data))
        assert photo.size == size
        assert photo.getpixel((800, 10)) == pytest.approx(media.RED, abs=8)
        assert not photo.getexif()
        assert b"Telefono" not in data


def test_a_large_video_seeks_and_hub_sends_it_once(client, upload):
    video = media.mp4(seconds=600) + b"\0\0\0\x18free" + uuid4().bytes
    link = upload(client, "intro.mp4", video)["link"]

    first = client.http.get(link, headers={"Range": "bytes=5000000-5000099"})
    whole = client.http.get(link)
    last = client.http.get(f"{link}?again", headers={"Range": "bytes=-16"})

    assert (first.status_code, first.content) == (206, video[5_000_000:5_000_100])
    assert first.headers["content-range"] == f"bytes 5000000-5000099/{len(video)}"
    assert whole.content == video
    assert (last.status_code, last.content, last.headers["x-cache"]) == (206, video[-16:], "HIT")


def test_each_entry_of_a_zip_gets_its_own_verdict(client):
    pack = {
        "cartas/Piña.png": media.png(),
        "__MACOSX/cartas/._Piña.png": b"litter",
        "cartas/.DS_Store": b"litter",
        "notas.txt": b"hello",
        "../canción.mp3": media.mp3(),
        "más.zip": media.archive({"a.png": media.png()}),
        "sol.svg": media.svg(),
    }

    reply = client.post("/hub/assets?kind=image", content=media.archive(pack))

    assert [(f["name"], f["problem"] and f["problem"]["code"]) for f in reply["files"]] == [
        ("Piña.png", None),
        ("notas.txt", "file_type_unknown"),
        ("canción.mp3", "file_not_image"),
        ("más.zip", "archive_nested"),
        ("sol.svg", None),
    ]
    assert {a["name"] for a in client.get("/hub/assets")["assets"]} == {"Piña.png", "sol.svg"}


BAD_FILES = [
    ("file_empty", lambda: b""),
    ("file_type_unknown", lambda: b"%PDF-1.7 not a picture"),
    ("heic_image", lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    ("file_damaged", lambda: media.sideways_jpeg()[:9000]),
    ("file_damaged", lambda: media.mp4()[:20_000]),
    ("file_damaged", lambda: media.font()[:5000]),
    ("file_damaged", lambda: media.archive({"a.png": media.png()})[:-30]),
    ("video_not_playable", lambda: media.mp4(codec=b"hvc1")),
    ("too_many_pixels", lambda: claiming(30_000, 30_000)),
    ("file_too_large", lambda: media.svg() + b" " * 5 * MB),
    ("archive_too_large", lambda: media.archive(dict.fromkeys("abcdef", bytes(42 * MB)))),
    ("too_many_files", lambda: media.archive({f"{n}.png": b"" for n in range(501)})),
]


def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_kept(client):
    sent = [("file", ("logo.png", make())) for _, make in BAD_FILES]

    verdicts = client.post("/hub/assets", files=sent)["files"]
    alone = client.refused("POST", "/hub/assets", content=claiming(9000, 9000))

    assert [verdict["problem"]["code"] for verdict in verdicts] == [code for code, _ in BAD_FILES]
    assert (alone["status"], alone["field"]) == (422, "file")
    assert "9000 × 9000" in alone["detail"]
    assert client.get("/hub/assets")["assets"] == []


def test_a_repeated_upload_is_one_asset_and_each_change_is_audited(client, upload):
    asset = upload(client, "C:\\fotos\\logo\x00 1.png", media.png())
    again = upload(client, "otro.png", media.png())
    renamed = client.patch(f"/hub/assets/{asset['id']}", {"name": "Logo"})
    client.delete(f"/hub/assets/{asset['id']}")

    assert (asset["name"], again, renamed["link"]) == ("logo 1.png", asset, asset["link"])
    log = client.get(f"/hub/organisations/{client.organisation_id}/audit")["lines"]
    actions = [line["action"] for line in log if line["subject_id"] == asset["id"]]
    assert actions == ["asset.deleted", "asset.renamed", "asset.uploaded"]


def test_a_file_in_use_cannot_be_deleted_and_the_refusal_says_where(client, upload, sql):
    asset = upload(client, "logo.png", media.png())
    address, brand = f"/hub/assets/{asset['id']}", {"logo": asset["link"]}
    kit = client.post("/hub/brands", {"name": "Verano", "brand": brand})
    event = client.post("/hub/events", {"name": "Feria"})
    settings = {"title": "Preguntas", "brand": brand}
    activity = client.post("/trivia/activities", {"event_id": event["id"], "settings": settings})
    until(lambda: sql("hub", "SELECT id FROM listings WHERE id = :id", id=activity["id"]))

    problem = client.refused("DELETE", address)

    assert problem["code"] == "asset_in_use"
    assert "the brand “Verano”, “Preguntas” (event “Feria”)" in problem["detail"]
    client.delete(f"/hub/brands/{kit['id']}")
    client.delete(f"/trivia/activities/{activity['id']}")
    until(lambda: client.request("DELETE", address).is_success)


def test_a_member_limited_to_events_changes_only_its_own_files(admin, member, event, upload):
    limited = member("editor", event_ids=[event["id"]])
    others, own = upload(admin, "a.svg", unique_svg()), upload(limited, "b.svg", unique_svg())

    assert limited.refused("DELETE", f"/hub/assets/{others['id']}")["code"] == "forbidden"
    limited.delete(f"/hub/assets/{own['id']}")


def test_a_deleted_organisations_objects_go_unless_another_has_them(
    fleet, admin, client, upload, sql
):
    common = unique_svg()
    own, shared = (upload(client, "a.svg", data)["link"] for data in (unique_svg(), common))
    upload(admin, "a.svg", common)
    own_name, shared_name = (link.rpartition("/")[2] for link in (own, shared))
    assert {own_name, shared_name} <= objects(fleet)

    admin.delete(f"/hub/organisations/{client.organisation_id}")
    sql("hub", "UPDATE stored_files SET reserved_at = now() - interval '1 hour'")

    assert admin.http.get(own).status_code == 404
    until(lambda: own_name not in objects(fleet), 90)
    assert admin.http.get(shared).status_code == 200


def test_without_the_store_uploads_say_so_and_known_files_are_still_served(fleet, client, upload):
    link = upload(client, "a.svg", unique_svg())["link"]
    served = client.http.get(link).content

    fleet.stop_process("minio")
    try:
        problem = client.refused("POST", "/hub/assets", content=unique_svg())
        assert (problem["status"], problem["code"]) == (503, "store_unavailable")
        assert client.http.get(link).content == served
    finally:
        fleet.start_process("minio")
        fleet.wait_ready()
    assert upload(client, "b.svg", unique_svg())["kind"] == "image"
