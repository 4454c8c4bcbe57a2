"""A published jigsaw, what only its server knows, and hands to solve it with."""

from playwright.sync_api import expect

from tests.support.activities import Activity
from tests.support.waiting import until


def publish(admin, event, easy=None, **settings) -> Activity:
    """With time to spare, and no look first. `easy` changes the level that is enabled."""
    levels = {"easy": {"seconds": 3600, **(easy or {})}, **settings.pop("levels", {})}
    given = {"levels": levels, "look_seconds": 0, **settings}
    made = admin.post("/puzzle/activities", {"event_id": event["id"], "settings": given})["id"]
    admin.post(f"/puzzle/activities/{made}/publish")
    return Activity(
        made, f"/puzzle/activities/{made}", f"/play/puzzle/{made}", f"/stage/puzzle/{made}"
    )


def latest_state(sql, activity) -> dict:
    """Its `homes` are the cell of each piece."""
    latest = "SELECT state FROM plays WHERE activity_id = :id ORDER BY started_at DESC LIMIT 1"
    return sql("puzzle", latest, id=activity.id)[0].state


def start(page, activity):
    page.goto(activity.page)
    page.get_by_label("Nombre").fill("Ana")
    page.locator(".activity-start button[type=submit]").click()
    return page


def piece(page, number):
    return page.locator(f"[data-piece='{number}']")


def cell(page, number):
    return page.locator(".puzzle-cell").nth(number)


def centre(locator, across=0.0):
    """Or that many of its widths to the right."""
    box = locator.bounding_box()
    return box["x"] + box["width"] * (0.5 + across), box["y"] + box["height"] / 2


def at_rest(page, placed):
    expect(page.locator(".puzzle-count span")).to_have_text(str(placed))
    expect(page.locator(".puzzle-flight")).to_have_count(0)
    tray = page.locator(".puzzle-tray")
    until(lambda: tray.evaluate("(tray) => !tray.getAnimations({subtree: true}).length"))


class Fingers:
    """Real touches, each finger at its own point."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def lift(self):
        self._send("touchEnd", ())


class Mouse:
    def __init__(self, page):
        self.mouse = page.mouse

    def press(self, point):
        self.mouse.move(*point)
        self.mouse.down()

    def move(self, point):
        self.mouse.move(*point)

    def lift(self):
        self.mouse.up()


def drag(hand, start, end):
    hand.press(start)
    hand.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
    hand.move(end)
    hand.lift()
