from concurrent.futures import ThreadPoolExecutor

from tests.support.wordcloud import publish


def test_publishing_while_the_event_changes_never_deadlocks(admin, event):
    """Both screen the cloud's words again, and both touch the copy of the event."""
    activity = publish(admin, event)

    def block(number):
        admin.patch(f"/hub/events/{event['id']}", {"blocked_words": [f"word{number}"]})

    with ThreadPoolExecutor(1) as pool:
        changes = pool.map(block, range(40))
        for _ in range(40):
            assert admin.post(f"{activity.api}/publish")["revision"] == 1
        list(changes)
