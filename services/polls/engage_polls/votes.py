"""Admit and store votes, in the transaction of the move. A trigger keeps the tallies."""

import re
from collections.abc import Sequence
from typing import cast

from flask import request

from engage_chassis.contract.facts import Fact, ParticipantFact
from engage_chassis.contract.plays import Play
from engage_chassis.engine.game import Books
from engage_chassis.runtime import auth, clock
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.throttle import Throttle
from engage_polls import controls, restrictions, tallies, texts
from engage_polls.live import FEEDS
from engage_polls.questions import Question
from engage_polls.rules import Answer, Booth, Next, Vote
from engage_polls.settings import Settings

# A play has one vote per question, so the only way to flood is to play again and again.
_REPEATS = Throttle("repeat votes", burst=5, seconds=5)
_MOBILE = re.compile("Mobi|Android|iPad")


def _admit(tx: Tx, play: Play, action: Vote | Next) -> Booth:
    owner, settings = play.owner, cast(Settings, play.settings)
    if not owner.preview:
        controls.require_open(tx, owner.activity_id)
        if isinstance(action, Vote):
            restrictions.check(tx, play, settings.restrictions, auth.address())
            if owner.attempt > 1 and not play.state.answers:
                _REPEATS.spend(tx, f"{owner.activity_id} {owner.participant_id}")
    return Booth("mobile" if _MOBILE.search(request.user_agent.string) else "desktop")


def _record(tx: Tx, before: Play | None, play: Play) -> None:
    stored = len(before.state.answers) if before else 0
    questions = {question.id: question for question in cast(Settings, play.settings).questions}
    for answer in play.state.answers[stored:]:
        _store(tx, play, questions[answer.question], answer)
        FEEDS.announce(tx, play.owner.activity_id)


def _store(tx: Tx, play: Play, question: Question, answer: Answer) -> None:
    chosen = [option for option in question.offered if option.id in answer.options]
    keys = [tallies.voters_key(question), *(tallies.option_key(question, o.id) for o in chosen)]
    tx.later(
        """INSERT INTO votes (play_id, activity_id, participant_id, question_id, kind, question,
                              answer, text_id, anonymous, voted_at, took_ms, points, origin, keys)
           VALUES (:play_id, :activity_id, :participant_id, :question_id, :kind, :question,
                   :answer, :text_id, :anonymous, :voted_at, :took_ms, :points, :origin,
                   CASE WHEN EXISTS (SELECT FROM votes WHERE participant_id = :participant_id
                                                         AND activity_id = :activity_id)
                        THEN :keys ELSE :keys_of_a_newcomer END)""",
        play_id=play.id,
        activity_id=play.owner.activity_id,
        participant_id=play.owner.participant_id,
        question_id=question.id,
        kind=question.kind,
        question=question.text,
        answer=answer.text or " | ".join(option.text for option in chosen),
        text_id=texts.group(tx, play.owner, question, answer.text) if answer.text else None,
        anonymous=cast(Settings, play.settings).anonymous,
        voted_at=clock.moment(answer.at),
        took_ms=answer.took_ms,
        points=answer.points,
        origin=answer.origin,
        keys=keys,
        keys_of_a_newcomer=[*keys, tallies.PARTICIPANTS],
    )


def follow_participants(tx: Tx, facts: Sequence[Fact]) -> None:
    """A ban takes a person's votes off the charts, and reinstating puts them back."""
    if people := [fact.id for fact in facts if isinstance(fact, ParticipantFact)]:
        tx.run(
            """UPDATE votes SET counted = NOT counted FROM known_participants AS known
               WHERE known.id = ANY(:people) AND participant_id = known.id
                 AND counted <> (known.status = 'active')""",
            people=people,
        )


BOOKS = Books(read=_admit, write=_record, imagine=lambda settings: Booth("mobile"))
