from typing import Any

from pydantic import RootModel, SkipValidation, ValidationError

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Key
from engage_chassis.contract.refusals import Problem, Refused
from engage_chassis.runtime import auth, problems
from engage_chassis.runtime.api import Api, EventPath
from engage_chassis.runtime.problems import InvalidInput
from engage_ranking import posted, posting
from engage_ranking.entries import Entry
from engage_ranking.posted import PostedAward, Receipt

api = Api("points")

LARGEST_BATCH = 1000


class Batch(Input):
    awards: list[PostedAward]


class Posting(RootModel[Any]):
    """One award, or a batch of up to 1,000."""

    # Validated award by award in the route, so that each gets a verdict of its own.
    root: SkipValidation[PostedAward | list[PostedAward] | Batch]


class Verdict(View):
    status: int
    """What posting this award alone would have returned."""
    receipt: Receipt | None = None
    problem: Problem | None = None


class Verdicts(View):
    accepted: int
    refused: int
    results: list[Verdict]
    """In the order of the batch."""


class Posted(RootModel[Receipt | Verdicts]):
    """A receipt for one award; verdicts for a batch."""


@api.post("/events/<uuid:event_id>/points", replay=False)
def post_points(path: EventPath, body: Posting) -> Posted:
    """Credit points earned in an outside game. A repeat returns the first receipt."""
    key = auth.require_key(path.event_id)
    given: object = body.root
    if isinstance(given, dict) and given.keys() == {"awards"}:
        return Posted(_post_batch(key, given["awards"]))
    if isinstance(given, list):
        return Posted(_post_batch(key, given))
    (outcome,) = _post(key, [given])
    if isinstance(outcome, Exception):
        raise outcome
    return Posted(posted.receipt(outcome))


def _post_batch(key: Key, items: object) -> Verdicts:
    if not isinstance(items, list):
        raise Refused("expected_list", field="awards")
    if len(items) > LARGEST_BATCH:
        raise Refused("too_many_items", field="awards", max_length=LARGEST_BATCH)
    results = [_verdict(outcome) for outcome in _post(key, items)]
    accepted = sum(result.receipt is not None for result in results)
    return Verdicts(accepted=accepted, refused=len(results) - accepted, results=results)


def _post(key: Key, items: list[object]) -> list[Entry | Exception]:
    read = [_read(item) for item in items]
    outcomes = iter(posting.post(key, [each for each in read if isinstance(each, PostedAward)]))
    return [next(outcomes) if isinstance(each, PostedAward) else each for each in read]


def _read(item: object) -> PostedAward | InvalidInput:
    try:
        return PostedAward.model_validate(item)
    except ValidationError as error:
        return InvalidInput(error, item)


def _verdict(outcome: Entry | Exception) -> Verdict:
    if isinstance(outcome, Entry):
        return Verdict(status=200, receipt=posted.receipt(outcome))
    problem = problems.describe(outcome, problems.language())
    return Verdict(status=problem.status, problem=problem)
