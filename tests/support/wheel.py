"""A published wheel, and the moves made on it."""

from tests.support.activities import Activity

QUESTION = {
    "text": "¿Capital de Perú?",
    "options": [{"text": "Lima", "right": True}, {"text": "Quito"}],
    "lock_order": True,
}
RIGHT, WRONG = 0, 1
GATE = {"mode": "shared", "question": QUESTION, "seconds": 900}


def publish(admin, event, prizes=None, **settings) -> Activity:
    given = settings | ({"prizes": prizes} if prizes else {})
    made = admin.post("/wheel/activities", {"event_id": event["id"], "settings": given})["id"]
    admin.post(f"/wheel/activities/{made}/publish")
    return Activity(
        made, f"/wheel/activities/{made}", f"/play/wheel/{made}", f"/stage/wheel/{made}"
    )


def republish(admin, activity, prizes, **settings) -> None:
    admin.put(activity.api, {"settings": {"prizes": prizes, **settings}})
    admin.post(f"{activity.api}/publish")


def actions(play) -> str:
    return f"/wheel/plays/{play['id']}/actions"


def spin(client, activity):
    return client.post(actions(client.post(f"{activity.api}/plays")), {"type": "spin"})


def units(admin, activity, name):
    prizes = admin.get(f"{activity.api}/prizes")["prizes"]
    return next(prize["units"] for prize in prizes if prize["name"] == name)


def run_out_of_time(sql, activity) -> None:
    sql(
        "wheel",
        "UPDATE plays SET deadline = started_at WHERE activity_id = :id AND deadline IS NOT NULL",
        id=activity.id,
    )
