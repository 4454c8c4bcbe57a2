"""Hold back insults, by whole words, so that "Vergara" and "cálculo" pass."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from engage_chassis.contract.text import fold

Phrase = tuple[str, ...]

_WORDS = regex.compile(r"[\p{L}\p{M}]+|\p{N}+|\p{Extended_Pictographic}")

# Words that are also somebody's name (Concha, Dick) or an everyday word are left out.
_SPANISH = """
    puta, putas, puto, putos, hijueputa, hijueputas, hijodeputa, hijoputa, jueputa, hdp, mierda,
    mierdas, comemierda, cabrón, cabrona, cabrones, pendejo, pendeja, pendejos, pendejas, verga,
    vergas, coño, culo, culos, culero, culera, culiao, culiado, chinga, chingada, chingado,
    chingar, joder, jódete, gilipollas, malparido, malparida, malparidos, maricón, maricones,
    marica, mamaguevo, mamahuevo, conchatumadre, conchetumadre, concha de tu madre, pelotudo,
    pelotuda, boludo, boluda, imbécil, imbéciles, idiota, idiotas, estúpido, estúpida, zorra,
    follar, sudaca
"""
_ENGLISH = """
    fuck, fucks, fucked, fucker, fuckers, fucking, motherfucker, shit, shits, shitty, bullshit,
    shithead, bitch, bitches, asshole, assholes, arsehole, bastard, cunt, cunts, dickhead,
    cocksucker, pussy, slut, whore, wanker, twat, faggot, nigger, niggers, nigga, retard
"""
_BUILT_IN = tuple(f"{_SPANISH},{_ENGLISH}".split(","))


def _words(text: str) -> Phrase:
    return tuple(_WORDS.findall(fold(text)))


@lru_cache(maxsize=256)
def _phrases(texts: tuple[str, ...]) -> frozenset[Phrase]:
    return frozenset(filter(None, map(_words, texts)))


def _places(words: Phrase, phrases: frozenset[Phrase]) -> list[range]:
    return [
        range(start, start + length)
        for length in set(map(len, phrases))
        for start in range(len(words) - length + 1)
        if words[start : start + length] in phrases
    ]


def is_offensive(text: str, *, blocked: Iterable[str] = (), allowed: Iterable[str] = ()) -> bool:
    """Whether `text` holds a blocked word or phrase that no allowed one covers."""
    words = _words(text)
    excused = {at for place in _places(words, _phrases(tuple(allowed))) for at in place}
    found = _places(words, _phrases(_BUILT_IN)) + _places(words, _phrases(tuple(blocked)))
    return any(not excused.issuperset(place) for place in found)
