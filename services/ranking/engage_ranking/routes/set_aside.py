from datetime import datetime

from engage_chassis.contract.models import View
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, Page

api = Api("set aside")


class UnusedMessage(View):
    subject: str
    body: str
    """The first 4,000 bytes. The table `set_aside` has all of it."""
    reason: str
    received_at: datetime


class SetAside(View):
    total: int
    messages: list[UnusedMessage]


@api.get("/set-aside")
def list_set_aside(query: Page) -> SetAside:
    """What came on the stream and could not be counted, newest first."""
    auth.require_role("superadmin")
    with db.transaction() as tx:
        total = tx.value("SELECT count(*) FROM set_aside")
        rows = tx.all(
            """SELECT subject, substring(body FOR 4000) AS body, reason, received_at
               FROM set_aside ORDER BY received_at DESC, digest LIMIT :limit OFFSET :offset""",
            limit=query.limit,
            offset=query.offset,
        )
    messages = [
        UnusedMessage(**{**row._mapping, "body": bytes(row.body).decode(errors="replace")})
        for row in rows
    ]
    return SetAside(total=total, messages=messages)
