"""Tell that two entries are one person's, without telling anyone who. Pure."""

import hmac
import re
from collections.abc import Mapping
from uuid import UUID

from engage_chassis.contract.text import fold
from engage_hub.entry.answers import answer_to
from engage_hub.entry.form import EntryForm, Kind

# Few enough to leave out a country code or a trunk prefix, which people give only at times.
_PHONE_DIGITS = 9
_GMAIL = ("gmail.com", "googlemail.com")


def normalised(kind: Kind, value: str) -> str:
    """Equal for every way of writing one mailbox, one phone number or one document."""
    plain = fold(value).replace(" ", "")
    if kind == "email":
        mailbox, _, domain = plain.rpartition("@")
        mailbox = mailbox.partition("+")[0] or mailbox
        if domain in _GMAIL:
            mailbox, domain = mailbox.replace(".", ""), _GMAIL[0]
        return f"{mailbox}@{domain}"
    if kind == "phone":
        return re.sub("[^0-9]", "", plain)[-_PHONE_DIGITS:]
    return "".join(filter(str.isalnum, plain))


def identity_of(form: EntryForm, key: UUID, fields: Mapping[str, str]) -> str | None:
    """Keyed, since every phone number can be tried against a plain digest."""
    for asked in form.fields:
        if asked.identity and (same := normalised(asked.kind, answer_to(asked, fields))).strip("@"):
            return hmac.new(key.bytes, same.encode(), "sha256").hexdigest()[:32]
    return None
