"""One Flask route that makes a move's writes in plain SQL: `python -m … HOST:PORT GAME URL`.

It runs under the product's gunicorn settings and writes to the product's tables. It checks no
token, reads nothing, applies no rule, publishes nothing and tells no screen.
"""

import json
import os
import sys
from uuid import uuid4

import psycopg2
from flask import Flask, Response, request
from gevent.queue import Queue
from psycogreen.gevent import patch_psycopg
from psycopg2.extensions import connection

from engage_launcher import serving

_CONNECTIONS = 10
_PLAY = """UPDATE plays SET version = version + 1, state = %(view)s, points = 10, ended_at = 1,
           ending = 'completed' WHERE id = %(play)s RETURNING activity_id, participant_id"""
_OWN = {
    "polls": [
        """INSERT INTO votes (play_id, activity_id, participant_id, question_id, kind, question,
                              answer, keys, anonymous, voted_at, took_ms, points, origin)
           VALUES (%(play)s, %(activity)s, %(who)s, 'q', 'single', 'Which?', %(choice)s,
                   ARRAY['voters', 'participants', %(choice)s], false, now(), 1, 10, 'mobile')"""
    ],
    "wordcloud": [
        """INSERT INTO entries
           VALUES (%(play)s, 0, %(activity)s, %(who)s, %(choice)s, %(choice)s, now())""",
        """INSERT INTO words (activity_id, id, arrival, spelling, grade, count, screened)
           VALUES (%(activity)s, %(choice)s, %(arrival)s, %(choice)s, 0, 1, 'shown')
           ON CONFLICT (activity_id, id) DO UPDATE SET count = words.count + 1""",
    ],
    "wheel": [
        """INSERT INTO spins (play_id, activity_id, participant_id, spun_at, landed_name, prize_id,
                              prize_name, taken_at, code)
           VALUES (%(play)s, %(activity)s, %(who)s, now(), 'Pen', 'pen', 'Pen', now(), %(play)s)"""
    ],
}
_OUTBOX = "INSERT INTO outbox (subject, body, sent_at) VALUES ('baseline', %(awards)s, now())"
_REPLY = "INSERT INTO replies (id, status, body) VALUES (%(key)s, 200, %(view)s)"


def create_app(game: str, url: str) -> Flask:
    patch_psycopg()
    app = Flask(__name__)
    pool: Queue[connection] = Queue(items=[psycopg2.connect(url) for _ in range(_CONNECTIONS)])

    @app.post(f"/api/v1/{game}/plays/<play>/actions")
    def act(play: str) -> Response:
        action = request.get_json(force=True)
        view = json.dumps({"id": play, "view": action})
        values = {
            "play": play,
            "view": view,
            "choice": (action.get("options") or action.get("words") or [""])[0],
            "arrival": uuid4().int % 2**31,
            "key": request.headers["Idempotency-Key"],
            "awards": json.dumps([{"id": play, "play_id": play, "points": 10}] * 2),
        }
        database = pool.get()
        try:
            with database, database.cursor() as cursor:
                cursor.execute(_PLAY, values)
                values["activity"], values["who"] = cursor.fetchall()[0]
                # The rows that others wait for come last.
                for statement in (_OUTBOX, _REPLY, *_OWN[game]):
                    cursor.execute(statement, values)
        finally:
            pool.put(database)
        return Response(view, content_type="application/json")

    return app


if __name__ == "__main__":
    address, name, database_url = sys.argv[1:]
    factory = f"bench.baselines.bare_writes:create_app({name!r}, {database_url!r})"
    gunicorn = serving.command(name, address)[:-1]
    os.execv(sys.executable, (*gunicorn, "--log-level=warning", factory))
