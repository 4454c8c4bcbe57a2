"""Comparing what people type, and the word filter."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engage_chassis.contract.text import fold, name_key
from engage_chassis.contract.word_filter import is_offensive

SPELLINGS = {"a": "aAáÁà", "e": "eEéÉ", "u": "uUúüÜ", "n": "nN", "ñ": "ñÑ", "z": "zZ", "й": "йЙ"}
words = st.lists(st.text(list(SPELLINGS), min_size=1, max_size=6), min_size=1, max_size=4)
edges = st.text(' \t¡!¿?.,"', max_size=3)


@given(words, edges, edges, st.sampled_from(["NFC", "NFD"]), st.randoms())
def test_every_way_of_typing_a_text_folds_to_it(plain, before, after, form, random):
    spelt = ("".join(random.choice(SPELLINGS[letter]) for letter in word) for word in plain)
    typed = unicodedata.normalize(form, before + (" " * random.randint(1, 3)).join(spelt) + after)

    assert fold(typed) == " ".join(plain)
    assert name_key(typed) == "".join(plain)


@given(st.text())
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


@pytest.mark.parametrize("pair", ["año ano", "が か", "कल काल", "👍 👎", "🇨🇴 🇲🇽", "C# C", "?? !!"])
def test_different_texts_stay_apart(pair):
    one, other = pair.split()
    assert fold(one) != fold(other)


@pytest.mark.parametrize("text", ["CABRON", "¡cabrón!", "el_cabron99", "ca\u200bbrón", "ＦＵＣＫ"])
def test_an_insult_is_held_however_it_is_typed(text):
    assert is_offensive(text)


@pytest.mark.parametrize("text", ["Vergara", "computadora", "cálculo", "Scunthorpe", "cono"])
def test_a_word_that_only_contains_one_passes(text):
    assert not is_offensive(text)


few_words = st.lists(st.sampled_from(["sol", "solar", "mar", "amar", "luz"]), max_size=4)


@given(few_words, few_words, few_words)
def test_an_event_s_lists_work_on_whole_words(said, blocked, allowed):
    held = is_offensive(", ".join(said).upper(), blocked=blocked, allowed=allowed)

    assert held == bool(set(said) & set(blocked) - set(allowed))


def test_an_allowed_phrase_excuses_only_itself():
    assert not is_offensive("Zorra Plateada", allowed=["zorra plateada"])
    assert is_offensive("Zorra Plateada zorra", allowed=["zorra plateada"])
