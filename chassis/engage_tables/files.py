"""What kind of file some bytes are, with advice for the kinds that we do not read."""

from io import BytesIO
from zipfile import ZipFile

from engage_chassis.contract.refusals import Refused

LARGEST_FILE = 20 * 1024 * 1024
_LARGEST_UNPACKED = 80 * 1024 * 1024
# A real sheet packs about ten to one, and a small one may do far better.
_TIGHTEST_PACKING = 100
_SMALL = 4 * 1024 * 1024
_MOST_PARTS = 2000

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF-", b"{\\rtf")
_ARCHIVES = (b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf")


def is_workbook(data: bytes) -> bool:
    """True for XLSX, false for what may be text. Anything else is refused, and quickly."""
    if len(data) > LARGEST_FILE:
        raise Refused("import_too_large", megabytes=LARGEST_FILE // 2**20)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Refused("import_locked")
        if "WordDocument".encode("utf-16-le") in data:
            raise Refused("import_document")
        raise Refused("import_other_spreadsheet", format="Excel 97-2003 (.xls)")
    if data.startswith(_DOCUMENTS):
        raise Refused("import_document")
    if data.startswith(_ARCHIVES):
        raise Refused("import_archive")
    if not data.startswith(_ZIP):
        return False
    try:
        with ZipFile(BytesIO(data)) as archive:
            _require_workbook(archive)
    except Refused:
        raise
    # A damaged archive fails in a dozen ways, which share no base.
    except Exception as error:
        raise Refused("import_damaged") from error
    return True


def _require_workbook(archive: ZipFile) -> None:
    # zipfile never unpacks more of a part than it declares, so these sizes can be believed.
    parts = archive.infolist()
    unpacked = sum(part.file_size for part in parts)
    packed = sum(part.compress_size for part in parts)
    limit = min(_LARGEST_UNPACKED, max(_SMALL, packed * _TIGHTEST_PACKING))
    if unpacked > limit or len(parts) > _MOST_PARTS:
        raise Refused("import_unpacks_too_large")

    names = set(archive.namelist())
    if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
        raise Refused("import_other_spreadsheet", format="OpenDocument (.ods)")
    if "Index/Document.iwa" in names:
        raise Refused("import_other_spreadsheet", format="Apple Numbers")
    if "xl/workbook.bin" in names:
        raise Refused("import_other_spreadsheet", format="Excel (.xlsb)")
    if names & {"mimetype", "word/document.xml", "ppt/presentation.xml"}:
        raise Refused("import_document")
    if "[Content_Types].xml" not in names:
        raise Refused("import_archive")
    # openpyxl would also refuse entities, through defusedxml, but without saying why.
    for name in names:
        if name.endswith((".xml", ".rels")):
            with archive.open(name) as part:
                if b"<!ENTITY" in part.read(4096):
                    raise Refused("import_entities")
