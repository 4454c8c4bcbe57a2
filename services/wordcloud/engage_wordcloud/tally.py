"""Keep each word's count in the transaction of the entry that changes it.

Locks are taken in one order: plays first, then the cloud, whose one lock guards all its words.
"""

from collections.abc import Sequence
from uuid import UUID

from engage_chassis.contract.facts import EventFact, Fact, ParticipantFact
from engage_chassis.contract.plays import Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities, admission
from engage_chassis.engine.game import Books
from engage_chassis.runtime import background, clock, directory
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.throttle import Throttle
from engage_wordcloud import cloud, spelling
from engage_wordcloud.rules import Entry, Finish, Known, Submit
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


def _read(tx: Tx, play: Play, action: Submit | Finish) -> Known:
    if isinstance(action, Finish):
        return Known()
    owner, typed = play.owner, {spelling.word_id(text): text for text in action.words}
    if owner.preview:
        draft = activities.revision(tx, Settings, owner.activity_id, owner.revision)
        trial = _screen(draft, directory.event(owner.event_id))
        return Known(
            held=frozenset(w for w, text in typed.items() if trial.status(text) != "shown")
        )

    screen = _current_screen(tx, owner.activity_id)
    # A play has no clock of its own, so without this the cloud would never close.
    if screen.settings.access.out_of_hours(clock.now()) == "activity_closed":
        raise Refused("cloud_closed")
    _SUBMISSIONS.spend(tx, f"{owner.activity_id} {owner.participant_id}")
    rows = tx.all(
        """SELECT word.id, coalesce(head.status, word.status) AS status, EXISTS (
                      SELECT FROM entries WHERE participant_id = :participant_id
                      AND activity_id = :id AND entries.word = word.id) AS said
           FROM words AS word
           LEFT JOIN words AS head ON head.activity_id = :id AND head.id = word.merged_into
           WHERE word.activity_id = :id AND word.id = ANY(:words)""",
        id=owner.activity_id,
        participant_id=owner.participant_id,
        words=list(typed),
    )
    stored = {row.id: row.status for row in rows}
    held = (w for w, text in typed.items() if (stored.get(w) or screen.status(text)) != "shown")
    return Known(frozenset(row.id for row in rows if row.said), frozenset(held))


def _write(tx: Tx, before: Play | None, play: Play) -> None:
    first = len(before.state.made) if before else 0
    fresh: Sequence[Entry] = play.state.made[first:]
    if not fresh:
        return
    for number, entry in enumerate(fresh, first):
        tx.later(
            "INSERT INTO entries VALUES (:play, :number, :id, :participant, :word, :typed, :at)",
            play=play.id,
            number=number,
            id=play.owner.activity_id,
            participant=play.owner.participant_id,
            word=entry.word,
            typed=entry.typed,
            at=clock.moment(entry.at),
        )
    hold(tx, play.owner.activity_id)
    for entry in fresh:
        _count(tx, play.owner.activity_id, entry)


def _count(tx: Tx, activity_id: UUID, entry: Entry) -> None:
    text = spelling.tidy(entry.typed)
    word = {"id": activity_id, "word": entry.word, "text": text, "grade": spelling.grade(text)}
    if tx.run(
        """UPDATE words SET count = count + 1, grade = greatest(grade, :grade),
               spelling = CASE WHEN :grade > grade THEN :text ELSE spelling END
           WHERE activity_id = :id AND id = :word""",
        **word,
    ):
        return
    # Read under the lock, so that a word cannot slip past a rule that is being published.
    screen = _current_screen(tx, activity_id)
    tx.run(
        """INSERT INTO words (activity_id, id, arrival, spelling, grade, listed, count, screened)
           SELECT :id, :word, coalesce(max(arrival) + 1, 0), :text, :grade, :listed, 1, :status
           FROM words WHERE activity_id = :id""",
        listed=screen.listed(entry.word),
        status=screen.status(text),
        **word,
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
