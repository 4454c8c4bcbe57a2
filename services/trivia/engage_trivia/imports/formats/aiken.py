"""Aiken: a wording, lettered options and `ANSWER: B`. Its text is plain.

Dialects add wordings of several lines, several keys, feedback, and a first line naming the type.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase

from engage_chassis.contract.refusals import Refused
from engage_trivia.imports.formats import items, keys
from engage_trivia.imports.formats.items import Fields, Item

_KEY = re.compile(
    r"^[ \t]*+(?:(?:correct |right )?answers?|ans|respuestas?(?: correctas?)?|resposta|soluci[oó]n)"
    r"[ \t]*+[:：=](.*)",
    re.IGNORECASE | re.MULTILINE,
)
_OPTION = re.compile(r"\(?([A-Za-z]|\d(?=[.)]\s))(?:\)|\.-?|\s?[-:](?=\s))(\s*)(.*)")
_FEEDBACK = re.compile(
    r"(?:gfeed\.|(?:feedback|explanation|explicaci[oó]n|retroalimentaci[oó]n)\s*:)(.*)", re.I
)
_PARTNER = re.compile(r"match:(.*)", re.IGNORECASE)
_NUMBERED = re.compile(r"(\d{1,5})(?:\)|\.-?)\s+(?=\S)")
_TYPES = {"multichoice", "truefalse", "shortanswer", "numerical", "matching", "category"}
_OTHER_TYPES = {"essay", "description", "cloze", "order"}
_LONGEST_OPTION = 10


@dataclass
class _Block:
    at: int
    type: str = ""
    wording: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    partners: list[str] = field(default_factory=list)
    key: str | None = None
    feedback: str = ""

    @property
    def next_label(self) -> str:
        return chr(ord(self.labels[-1]) + 1) if self.labels else "A"


def signs(text: str) -> int:
    """A file that lacks its keys is still told what it lacks."""
    return len(_KEY.findall(text)) or len(re.findall(r"(?im)^ *+A[.)].*\n+ *+B[.)]", text))


def read(text: str) -> Iterator[Item]:
    blocks = list(_blocks([line.strip() for line in text.split("\n")]))
    _drop_numbering(blocks)
    for block in blocks:
        if block.type != "category":
            yield Item(block.at, "line", text=" ".join(block.wording)).read(_question, block)


def _drop_numbering(blocks: list[_Block]) -> None:
    """Once shuffled, "7. " would be out of order. A number that stands in no sequence stays."""
    numbered = [
        (block, found)
        for block in blocks
        if block.wording and (found := _NUMBERED.match(block.wording[0]))
    ]
    numbers = {int(found[1]) for _, found in numbered}
    for block, found in numbered:
        if numbers & {int(found[1]) - 1, int(found[1]) + 1}:
            block.wording[0] = block.wording[0][found.end() :]


def _blocks(lines: list[str]) -> Iterator[_Block]:
    block: _Block | None = None
    for at, line in enumerate(lines):
        if not line:
            continue
        gap = at == 0 or not lines[at - 1]
        if block is None or not _continues(block, line, gap, lines[at + 1 : at + _LONGEST_OPTION]):
            if block:
                yield block
            block = _Block(at + 1)
            _begin(block, line, lines[at + 1 : at + 3])
    if block:
        yield block


def _begin(block: _Block, line: str, ahead: list[str]) -> None:
    option = _OPTION.fullmatch(line)
    if line.lower() in _TYPES | _OTHER_TYPES:
        block.type = line.lower()
    elif key := _KEY.match(line):
        block.key = key[1].strip()
    # A wording may begin "A. Lincoln", and then the real first option follows.
    elif option and option[1] == "A" and _next_mark(ahead) != "A":
        block.labels, block.options = ["A"], [option[3]]
    else:
        block.wording.append(line)


def _continues(block: _Block, line: str, gap: bool, ahead: list[str]) -> bool:
    """Add the line to the block, unless it begins another."""
    if feedback := _FEEDBACK.match(line):
        block.feedback = feedback[1].strip()
    elif block.key is not None or (gap and not block.wording and not block.type):
        return False
    elif key := _KEY.match(line):
        block.key = key[1].strip()
    elif block.type == "matching" and (partner := _PARTNER.match(line)):
        block.partners.append(partner[1].strip())
    elif block.wording and (option := _OPTION.fullmatch(line)) and _is_option(block, option, gap):
        _add_option(block, option[1].upper(), option[3])
    elif block.options:
        if _next_mark([line, *ahead]) not in (block.next_label, "key") or gap:
            return False
        block.options[-1] += f" {line}"
    elif gap and block.wording:
        return False
    else:
        block.wording.append(line)
    return True


def _is_option(block: _Block, option: re.Match[str], gap: bool) -> bool:
    label = option[1].upper()
    if label.isdigit():
        # After lettered options or a blank line, it is the number of the next question.
        return label == block.next_label or not (gap or block.labels[:1] == ["A"])
    return label in ("A", block.next_label) or bool(option[2])


def _add_option(block: _Block, label: str, text: str) -> None:
    if label == "A" and block.labels[:1] != ["A"]:
        # What came before was a list within the wording.
        block.wording += map("{}. {}".format, block.labels, block.options)
        block.labels, block.options = [], []
    block.labels.append(label)
    block.options.append(text)


def _next_mark(lines: list[str]) -> str | None:
    for line in lines:
        if _KEY.match(line):
            return "key"
        if (option := _OPTION.fullmatch(line)) and option[1].isalpha():
            return option[1].upper()
    return None


def _question(item: Item, block: _Block) -> Fields:
    if block.type in _OTHER_TYPES:
        raise Refused("item_unsupported", type=block.type)
    if not block.wording:
        raise Refused("item_no_wording")
    return _kind(block, item) | items.explained(block.feedback)


def _kind(block: _Block, item: Item) -> Fields:
    if block.type == "matching":
        if len(block.partners) != len(block.options):
            raise Refused("item_few_pairs")
        return items.pairs(list(zip(block.options, block.partners, strict=True)), item)
    if block.key is None:
        raise Refused("item_no_answer_line" if block.options or block.type else "item_stray_text")
    if block.type == "shortanswer":
        return items.typed(re.split(r",\s", block.key))
    if block.type == "numerical":
        return {"kind": "number", "right": items.number(block.key, item)}
    if not block.options and (block.type == "truefalse" or items.truth(block.key) is not None):
        return items.yes_no(block.key)
    return _choice(block, block.key)


def _choice(block: _Block, key: str) -> Fields:
    labels = "".join(block.labels)
    if not (ascii_uppercase.startswith(labels) or "123456789".startswith(labels)):
        raise Refused("item_labels", value=items.quoted(", ".join(labels)))
    if len(labels) < 2:
        raise Refused("item_few_options")
    if not key:
        raise Refused("item_no_key")
    options = dict(enumerate(block.options))
    by_label = keys.by_letter if labels.isalpha() else keys.by_position
    # Some repeat the option after its letter.
    repeated = {at for at in options if _is_line_of(key, labels[at], options[at])}
    right = by_label(key, options) or repeated or keys.by_text(key, options)
    if not right:
        raise Refused("item_key_unknown", value=items.quoted(key))
    return items.choice([(text, at in right) for at, text in options.items()])


def _is_line_of(key: str, label: str, text: str) -> bool:
    option = _OPTION.fullmatch(key)
    return option is not None and (option[1].upper(), option[3]) == (label, text)
