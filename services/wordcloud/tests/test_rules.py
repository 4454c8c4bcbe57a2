import unicodedata
from random import Random

import pytest
from pydantic import ValidationError

from engage_chassis.contract.plays import Context
from engage_chassis.contract.refusals import Refused
from engage_wordcloud import rules
from engage_wordcloud.rules import Entries, Finish, Known, Submit
from engage_wordcloud.screening import Screen
from engage_wordcloud.settings import Settings, sample
from engage_wordcloud.spelling import grade, tidy, word_id


def settings(**given):
    return Settings.model_validate(sample("es") | given)


def submit(*words, after=None, known=None, **given):
    ctx = Context(settings(**given), 5, Random(0), 0, shared=known or Known())
    state = after.state if after else Entries()
    return rules.act(state, Submit(type="submit", words=words), ctx)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("innovación", "  ¡INNOVACION! "),
        ("año", unicodedata.normalize("NFD", "AÑO")),
        ("servicio al cliente", "Servicio  al\tcliente."),
        ("Дружба", "дружба"),
        ("❤️", "❤"),
    ],
)
def test_variants_are_one_word(one, other):
    assert word_id(one) == word_id(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("año", "ano"), ("мой", "мои"), ("がき", "かき"), ("🎉", "🎊"), ("C#", "C"), ("काम", "कम")],
)
def test_different_words_stay_apart(one, other):
    assert word_id(one) != word_id(other)


@pytest.mark.parametrize(
    "text", ["👨‍👩‍👧", "🇨🇴", "👍🏽", "团队", "تعاون", "हिन्दी", "C#", "C++", "?"]
)
def test_tidying_damages_no_script_or_emoji(text):
    assert tidy(text) == text


@pytest.mark.parametrize(
    ("arrivals", "shown"),
    [
        (["INNOVACION", "innovación", "Innovación"], "innovación"),
        (["innovacion", "INNOVACIÓN", "¡Innovación!"], "Innovación"),
        (["Equipo", "equipo", "EQUIPO", "eQuIpO"], "Equipo"),
        (["casa", "cásá"], "casa"),
        (["ｐａｚ", "paz"], "paz"),
    ],
)
def test_the_first_well_written_spelling_wins(arrivals, shown):
    assert max(map(tidy, arrivals), key=grade) == shown


def test_a_phrase_is_one_entry_kept_as_typed():
    assert [entry.typed for entry in submit(" Buen  trato! ").state.made] == [" Buen  trato! "]


def test_taking_part_is_paid_once_and_the_last_entry_ends_the_play():
    given = {"max_entries": 3, "points_for_playing": 10, "points_per_entry": 2}
    first = submit("paz", "luz", **given)
    last = submit("sol", after=first, **given)

    assert (sum(award.points for award in first.awards), first.ending) == (14, None)
    assert (sum(award.points for award in last.awards), last.ending) == (2, "completed")


def test_finishing_with_nothing_said_earns_nothing():
    step = rules.act(Entries(), Finish(type="finish"), Context(settings(), 5, Random(0), 0))

    assert (step.awards, step.ending) == ((), "gave_up")


@pytest.mark.parametrize(
    ("words", "given", "code", "field"),
    [
        (["paz", "¡PAZ!"], {}, "word_repeated", "words.1"),
        (["paz"], {"known": Known(said=frozenset({word_id("paz")}))}, "word_repeated", "words.0"),
        (["a", "b", "c"], {"max_entries": 2}, "too_many_entries", "words"),
        (["🇨🇴👨‍👩‍👧n\u0303", "abcd"], {"max_length": 3}, "entry_too_long", "words.1"),
        (
            ["PAZ", "sol"],
            {"approved_words": ["paz"], "only_approved": True},
            "word_not_listed",
            "words.1",
        ),
    ],
)
def test_a_refusal_names_the_entry_at_fault(words, given, code, field):
    with pytest.raises(Refused, match=code) as caught:
        submit(*words, **given)

    assert caught.value.field == field


@pytest.mark.parametrize("text", ["", "  ", "\u200b", "a\x00b", "\u202eatup"])
def test_blank_or_control_text_is_no_entry(text):
    with pytest.raises(ValidationError):
        Submit(type="submit", words=[text])


@pytest.mark.parametrize(
    ("text", "given", "status"),
    [
        ("CABRON", {}, "filtered"),
        ("CABRON", {"word_filter": False}, "shown"),
        ("CABRON", {"approval": True}, "filtered"),
        ("Rival", {}, "filtered"),
        ("zorra", {}, "shown"),
        ("computadora", {}, "shown"),
        ("computadora", {"approval": True}, "pending"),
        ("onu", {"approval": True, "approved_words": ["ONU"]}, "shown"),
    ],
)
def test_screening_follows_the_settings_and_the_events_lists(text, given, status):
    assert Screen(settings(**given), ("rival",), ("zorra",)).status(text) == status


@pytest.mark.parametrize(
    ("given", "field"),
    [({"layout": "shape"}, "silhouette"), ({"only_approved": True}, "only_approved")],
)
def test_a_setting_that_could_not_work_is_refused(given, field):
    with pytest.raises(ValidationError) as caught:
        settings(**given)

    assert [error["loc"] for error in caught.value.errors()] == [(field,)]
