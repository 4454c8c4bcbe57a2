"""Keep each word's count in the transaction of the entry that changes it.

Locks are taken in one order: plays first, then the cloud, whose one lock guards all its words.
"""

from collections.abc import Sequence
from typing import cast
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.facts import EventFact, Fact, ParticipantFact
from engage_chassis.contract.plays import Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import admission
from engage_chassis.engine.books import Books, Change, Group, Move, Reading
from engage_chassis.runtime import background, clock
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.throttle import Throttle
from engage_wordcloud import cloud, spelling
from engage_wordcloud.rules import Entry, Known, Submit
from engage_wordcloud.screening import Screen
from engage_wordcloud.settings import Settings

_SUBMISSIONS = Throttle("submissions", burst=12, seconds=5)


def hold(tx: Tx, activity_id: UUID) -> None:
    """Nobody else changes this cloud until `tx` ends, and then its screens are told."""
    tx.lock(f"cloud {activity_id}", now=False)
    cloud.feeds.announce(tx, activity_id)


def _screen(settings: Settings, event: EventFact) -> Screen:
    return Screen(settings, event.blocked_words, event.allowed_words)


def _current_screen(tx: Tx, activity_id: UUID) -> Screen:
    activity, event = admission.activity_and_event(tx, activity_id)
    return _screen(cloud.settings_of(tx, activity), event)


def _typed(move: Move) -> dict[str, str]:
    """By their words' IDs."""
    texts = move.action.words if isinstance(move.action, Submit) else ()
    return {spelling.word_id(text): text for text in texts}


def _sender(play: Play) -> str:
    return f"{play.owner.activity_id} {play.owner.participant_id}"


def _read(tx: Tx, group: Group) -> Reading:
    typed = {move.play.id: _typed(move) for move in group.moves}
    if group.preview:
        (move,) = group.moves
        trial = _screen(cast(Settings, move.play.settings), group.event)
        waiting = [w for w, text in typed[move.play.id].items() if trial.status(text) != "shown"]
        return lambda *_: Known(held=frozenset(waiting))

    screen = _screen(cloud.settings_of(tx, group.activity), group.event)
    # A play has no clock of its own, so without this the cloud would never close.
    closed = screen.settings.access.out_of_hours(clock.now()) == "activity_closed"
    check_pace = _SUBMISSIONS.checker(tx, [_sender(move.play) for move in group.moves])
    stored = _look_up(tx, group, typed)

    def known(move: Move, _earlier: Sequence[Change]) -> Known:
        if not (words := typed[move.play.id]):
            return Known()
        if closed:
            raise Refused("cloud_closed")
        check_pace(_sender(move.play))
        said, held = set(), set()
        for word, text in words.items():
            status, repeated = stored.get((move.play.id, word), (None, False))
            if repeated:
                said.add(word)
            if (status or screen.status(text)) != "shown":
                held.add(word)
        return Known(frozenset(said), frozenset(held))

    return known


def _look_up(
    tx: Tx, group: Group, typed: dict[UUID, dict[str, str]]
) -> dict[tuple[UUID, str], tuple[str, bool]]:
    """By play and word, for those in the cloud: its status, and whether this person has said it."""
    wanted = [
        {"play": move.play.id, "who": move.play.owner.participant_id, "word": word}
        for move in group.moves
        for word in typed[move.play.id]
    ]
    # Probes, which do not depend on what the planner believes of a cloud that is filling fast.
    rows = tx.tuples(
        """SELECT play, wanted.word,
                  coalesce((SELECT status FROM words WHERE activity_id = :id AND id = merged),
                           own_status),
                  EXISTS (SELECT FROM entries WHERE participant_id = who AND word = wanted.word
                          AND activity_id IS NOT DISTINCT FROM :id OFFSET 0)
           FROM json_to_recordset(:wanted) AS wanted (play uuid, who uuid, word text), LATERAL (
               SELECT status AS own_status, merged_into AS merged FROM words
               WHERE activity_id = :id AND id = wanted.word LIMIT 1) AS found""",
        id=group.activity.id,
        wanted=to_json(wanted).decode(),
    )
    return {(play, word): (status, said) for play, word, status, said in rows}


def _write(tx: Tx, changes: Sequence[Change]) -> None:
    fresh = [
        (play, number, entry)
        for before, play, _ in changes
        for number, entry in enumerate(play.state.made)
        if before is None or number >= len(before.state.made)
    ]
    if not fresh:
        return
    activity_id = changes[0].after.owner.activity_id
    rows = [
        {
            "play_id": play.id,
            "number": number,
            "activity_id": activity_id,
            "participant_id": play.owner.participant_id,
            "word": entry.word,
            "typed": entry.typed,
            "at": clock.moment(entry.at),
        }
        for play, number, entry in fresh
    ]
    tx.later(
        "INSERT INTO entries SELECT * FROM json_populate_recordset(CAST(NULL AS entries), :rows)",
        rows=to_json(rows).decode(),
    )
    _SUBMISSIONS.charge(tx, [_sender(play) for play, _, _ in fresh])
    _count(tx, activity_id, [entry for _, _, entry in fresh])


def _count(tx: Tx, activity_id: UUID, entries: Sequence[Entry]) -> None:
    hold(tx, activity_id)
    # Read under the lock, so that a word cannot slip past a rule that is being published.
    screen = _current_screen(tx, activity_id)
    spellings: dict[str, list[str]] = {}
    for entry in entries:
        spellings.setdefault(entry.word, []).append(spelling.tidy(entry.typed))
    rows = [
        {
            "word": word,
            "place": place,
            "text": (best := max(texts, key=spelling.grade)),
            "grade": spelling.grade(best),
            "listed": screen.listed(word),
            "times": len(texts),
            "screened": screen.status(texts[0]),
        }
        for place, (word, texts) in enumerate(spellings.items())
    ]
    # Colours go by arrival, so only the words that are new take a number.
    tx.later(
        """INSERT INTO words (activity_id, id, arrival, spelling, grade, listed, count, screened)
           SELECT :id, word, coalesce(earlier, last + row_number() OVER newcomers),
                  text, grade, listed, times, screened
           FROM json_to_recordset(:rows) AS said (word text, place integer, text text,
                    grade integer, listed text, times integer, screened text),
                LATERAL (SELECT (SELECT arrival FROM words WHERE activity_id = :id AND id = word)
                         AS earlier OFFSET 0) AS stored,
                (SELECT coalesce(max(arrival), -1) AS last FROM words
                 WHERE activity_id = :id) AS so_far
           WINDOW newcomers AS (PARTITION BY earlier ORDER BY place)
           ON CONFLICT (activity_id, id) DO UPDATE SET count = words.count + excluded.count,
               grade = greatest(words.grade, excluded.grade),
               spelling = CASE WHEN excluded.grade > words.grade THEN excluded.spelling
                               ELSE words.spelling END""",
        id=activity_id,
        rows=to_json(rows).decode(),
    )


BOOKS = Books(read=_read, write=_write, imagine=lambda settings: Known())


def recount(tx: Tx, activity_id: UUID, words: list[str] | None = None) -> None:
    """Count all the words again, or only these."""
    hold(tx, activity_id)
    tx.run(
        """UPDATE words SET count = (
               SELECT count(*) FROM entries JOIN counted_plays ON counted_plays.id = play_id
               WHERE entries.activity_id = :id AND word = words.id)
           WHERE activity_id = :id AND (:every OR id = ANY(:words))""",
        id=activity_id,
        every=words is None,
        words=words or [],
    )


def screen_again(tx: Tx, activity_id: UUID) -> None:
    """Put the words already there through the present filter, list and approval rule."""
    hold(tx, activity_id)
    rows = tx.all("SELECT id, spelling FROM words WHERE activity_id = :id", id=activity_id)
    if not rows:
        return
    screen = _current_screen(tx, activity_id)
    tx.run(
        """UPDATE words SET listed = new.listed, screened = new.screened
           FROM unnest(CAST(:words AS text[]), CAST(:listed AS text[]), CAST(:statuses AS text[]))
               AS new (id, listed, screened)
           WHERE activity_id = :id AND words.id = new.id
             AND (words.listed, words.screened) IS DISTINCT FROM (new.listed, new.screened)""",
        id=activity_id,
        words=[row.id for row in rows],
        listed=[screen.listed(row.id) for row in rows],
        statuses=background.off_loop(lambda: [screen.status(row.spelling) for row in rows]),
    )


def follow_hub(tx: Tx, facts: Sequence[Fact]) -> None:
    """A newly blocked word leaves the cloud, and so do a banned person's entries."""
    events = [fact.id for fact in facts if isinstance(fact, EventFact)]
    people = [fact.id for fact in facts if isinstance(fact, ParticipantFact)]
    touched = tx.all(
        """SELECT id AS activity_id, CAST(NULL AS text[]) AS words FROM activities
           WHERE event_id = ANY(CAST(:events AS uuid[]))
           UNION SELECT activity_id, array_agg(word) FROM entries
           WHERE participant_id = ANY(CAST(:people AS uuid[]))
           GROUP BY activity_id ORDER BY activity_id""",
        events=events,
        people=people,
    )
    for row in touched:
        if row.words:
            recount(tx, row.activity_id, row.words)
        else:
            screen_again(tx, row.activity_id)
