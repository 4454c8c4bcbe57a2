import pytest

from tests.settings.tables import ranking
from tests.settings.trial import RankingTrial, Trial


@pytest.fixture
def trial(table, member, organisation, request):
    """In an organisation of its own, whose library holds only what the trial puts there."""
    staff = member("client", organisation())
    event = staff.post("/hub/events", {"name": "Convención", "timezone": "America/Bogota"})
    if table.service != "ranking":
        return Trial(table.service, staff, event, request.getfixturevalue)
    return ranking.with_awards(RankingTrial("ranking", staff, event, request.getfixturevalue))
