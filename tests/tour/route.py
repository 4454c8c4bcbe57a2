"""Every walk of the tour."""

from tests.tour import dialogs, panel, players, stages

WALKS = [*players.WALKS, *stages.WALKS, *panel.WALKS, *dialogs.WALKS]


def walks_to(screens):
    """Those that pass a screen whose name begins in one of these ways."""
    return [
        walk
        for walk in WALKS
        if any(walk.name.startswith(each) or each.startswith(f"{walk.name}-") for each in screens)
    ]
