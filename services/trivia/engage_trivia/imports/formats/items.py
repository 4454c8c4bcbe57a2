"""What a format makes of a file: for each item, a question's fields or why there are none."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from engage_chassis.contract.models import Language, View
from engage_chassis.contract.refusals import Refused
from engage_tables.tables import heading_key

Fields = dict[str, Any]
"""A question as the API takes it, not yet validated."""
Unit = Literal["row", "line", "entry"]

_TRUTHS = {
    **dict.fromkeys(("true", "t", "yes", "verdadero", "verdadera", "v", "cierto", "si"), True),
    **dict.fromkeys(("false", "f", "no", "falso", "falsa"), False),
}
_ABOUT_OTHERS = re.compile(
    r"\b(all|none|both|neither|any) (of )?(the )?(above|below|previous|preceding|these)\b"
    r"|\b(tod[ao]s|ningun[ao]s?|ambas|dos)( \w+){0,3} anteriores\b"
    r"|^(both |only |solo |las? |opciones |respuestas |options )*([a-h] )+(and|y|or|o) [a-h]\b"
)
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., ])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_TWO_READINGS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_PLAIN_SIGNS = str.maketrans("−–．，\xa0\u202f", "--.,  ")
_QUOTED = 40


class Attachment(View):
    """A picture, sound or video that came inside the file."""

    link: str
    """Stands in for it in the question. Upload it to the library, and put its own link there."""
    name: str
    base64: str


@dataclass
class Item:
    """Filled in as it is read, so that one that fails still has its place and its wording."""

    at: int
    unit: Unit
    sheet: str = ""
    text: str = ""
    category: str = ""
    language: Language | None = None
    fields: Fields = field(default_factory=dict)
    fault: Refused | None = None
    """Its `field`, if any, is the column at fault."""
    notes: list[Refused] = field(default_factory=list)
    """What was changed or left out, which does not stop the import."""
    attachments: dict[str, Attachment] = field(default_factory=dict)

    def read(self, reader: Callable[..., Fields], *given: Any) -> "Item":
        try:
            self.fields = reader(self, *given)
        except Refused as refusal:
            self.fault = refusal.with_traceback(None)
        return self

    def note(self, note: Refused) -> None:
        if all(note.code != earlier.code for earlier in self.notes):
            self.notes.append(note)


def quoted(text: str) -> str:
    """Short enough for a message."""
    line = " ".join(text[: _QUOTED * 10].split())
    return line if len(line) <= _QUOTED else f"{line[:_QUOTED]}…"


def truth(text: str) -> bool | None:
    return _TRUTHS.get(heading_key(text))


def number(text: str, item: Item) -> float:
    """With either decimal mark. `1,234` has two readings, so it has none."""
    written = text.strip().translate(_PLAIN_SIGNS)
    if _TWO_READINGS.fullmatch(written):
        if "," in written:
            raise Refused("item_number_ambiguous", value=written)
        item.note(Refused("note_decimal_point", value=written))
    elif grouped := _GROUPED.fullmatch(written):
        written = written.replace(grouped[1], "")
    if not _NUMBER.fullmatch(written):
        raise Refused("item_not_a_number", value=quoted(text))
    return float(written.replace(",", "."))


def choice(options: Sequence[tuple[str, bool]], *, several: bool = False) -> Fields:
    """`several` is for a format that says so even when only one option is right."""
    if len(options) < 2:
        raise Refused("item_few_options")
    keys = sum(right for _, right in options)
    if not keys:
        raise Refused("item_no_key")
    return {
        "kind": "multiple" if several or keys > 1 else "single",
        "options": [{"text": text, "right": right} for text, right in options],
        "lock_order": any(_ABOUT_OTHERS.search(heading_key(text)) for text, _ in options),
    }


def yes_no(key: str) -> Fields:
    if not key.strip():
        raise Refused("item_no_key")
    if (right := truth(key)) is None:
        raise Refused("item_not_true_or_false", value=quoted(key))
    labels = "yes_no" if heading_key(key) in ("yes", "si", "no") else "true_false"
    return {"kind": "yes_no", "right": right, "labels": labels}


def typed(accepted: Iterable[str]) -> Fields:
    right = list(dict.fromkeys(filter(None, map(str.strip, accepted))))
    if not right:
        raise Refused("item_no_key")
    return {"kind": "typed", "right": right}


def pairs(couples: Sequence[tuple[str, str]], item: Item) -> Fields:
    return pairs_of_faces([({"text": left}, {"text": right}) for left, right in couples], item)


def pairs_of_faces(couples: Sequence[tuple[Fields, Fields]], item: Item) -> Fields:
    whole = [{"left": left, "right": right} for left, right in couples if any(left.values())]
    if len(whole) < 2:
        raise Refused("item_few_pairs")
    if len(whole) < len(couples):
        item.note(Refused("note_distractor"))
    return {"kind": "pairs", "pairs": whole}


def explained(text: str) -> Fields:
    return {"explanation": {"text": text}} if text else {}
