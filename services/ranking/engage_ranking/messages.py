"""Read a message of the stream award by award, so that a bad one spoils no other."""

import json
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from engage_chassis.contract.awards import AwardRecord, awards_subject

_YEARS = range(1970, 3000)

_awards = TypeAdapter(list[AwardRecord])


@dataclass(frozen=True)
class Reject:
    data: bytes
    reason: str


def read(subject: str, data: bytes) -> list[AwardRecord | Reject]:
    with suppress(ValidationError):
        awards = _awards.validate_json(data)
        # Writing a subject costs as much as reading an award, so do it once for each event.
        subjects = {awards_subject(each) for each in {award.event_id for award in awards}}
        if subjects == {subject} and not any(map(_fault, awards)):
            return [*awards]
    try:
        # This parser admits NaN and lone surrogates, which then fail only their own award.
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        return [Reject(data, f"not JSON: {error}")]
    items = content if isinstance(content, list) else [content]
    return [_read_award(subject, item) for item in items]


def _read_award(subject: str, item: object) -> AwardRecord | Reject:
    try:
        award = AwardRecord.model_validate(item)
    except ValidationError as error:
        faults = error.errors(include_input=False)
        reason = "; ".join(f"{'.'.join(map(str, f['loc'])) or 'award'}: {f['msg']}" for f in faults)
    else:
        if awards_subject(award.event_id) != subject:
            reason = "event_id: not the event of the message's subject"
        elif not (reason := _fault(award)):
            return award
    return Reject(json.dumps(item).encode(), reason)


def _fault(award: AwardRecord) -> str:
    if award.occurred_at.year not in _YEARS:
        return "occurred_at: not a plausible time"
    return "reverses: an award cannot reverse itself" if award.reverses == award.id else ""
