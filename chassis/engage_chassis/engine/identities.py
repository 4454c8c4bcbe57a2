"""Follow a change in who counts as the same person.

Staff may choose or change an event's identity field, or correct someone's answer to it, after
tokens were signed and plays were made.
"""

from collections.abc import Sequence

from engage_chassis.contract.facts import Fact, ParticipantFact
from engage_chassis.contract.principals import Participant
from engage_chassis.runtime.db import Tx


def brought_up_to_date(tx: Tx, participant: Participant) -> Participant:
    """With the token's name and identity, unless hub has told of the person since."""
    known = tx.first(
        "SELECT name, fact->>'identity' AS identity FROM known_participants WHERE id = :id",
        id=participant.id,
    )
    return participant.model_copy(update=known._asdict()) if known else participant


def follow_changes(tx: Tx, facts: Sequence[Fact]) -> None:
    """From the stored copies, since facts come in any order."""
    if changed := [fact.id for fact in facts if isinstance(fact, ParticipantFact)]:
        tx.run(
            """UPDATE plays SET identity = fact->>'identity'
               FROM known_participants AS known JOIN activities USING (event_id)
               WHERE known.id = ANY(:changed) AND NOT preview
                 AND (plays.activity_id, plays.participant_id) = (activities.id, known.id)
                 AND plays.identity IS DISTINCT FROM fact->>'identity'""",
            changed=changed,
        )
