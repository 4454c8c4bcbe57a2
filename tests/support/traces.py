"""Look for something everywhere that the fleet keeps data, knowing nothing of its tables."""

import asyncio
import base64
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import nats
from sqlalchemy import NullPool, create_engine, text

from engage_chassis.runtime.stream import NAME
from tests.support.waiting import until

TOMBSTONES = "erased_participants"


def _in_schema(fleet, service, needles):
    # Bytes are written as hexadecimal, so look for that form too.
    patterns = [f"%{form}%" for needle in needles for form in (needle, needle.encode().hex())]
    with create_engine(fleet.database_url(service), poolclass=NullPool).connect() as connection:
        tables = connection.scalars(
            text("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        )
        every = " UNION ALL ".join(
            f"""SELECT '{table}' FROM "{table}" AS whole
                WHERE CAST(whole AS text) LIKE ANY(:patterns)
                  AND strpos(CAST(whole AS text), 'participant_erased') = 0"""
            for table in tables
            if table != TOMBSTONES
        )
        return {
            f"{service}.{table}"
            for table in connection.scalars(text(every), {"patterns": patterns})
        }


async def stream_messages(fleet, after=0):
    """Each message past that sequence, as its subject and body."""
    client = await nats.connect(fleet.nats_url)
    messages = []
    while True:
        request = json.dumps({"seq": after + 1, "next_by_subj": "engage.>"}).encode()
        reply = await client.request(f"$JS.API.STREAM.MSG.GET.{NAME}", request, timeout=30)
        if not (message := json.loads(reply.data).get("message")):
            await client.close()
            return messages
        after = message["seq"]
        messages.append((message["subject"], base64.b64decode(message.get("data", ""))))


async def _last_sequence(fleet):
    client = await nats.connect(fleet.nats_url)
    info = await client.jetstream(timeout=30).stream_info(NAME)
    await client.close()
    return info.state.last_seq


async def _publish(fleet, messages):
    client = await nats.connect(fleet.nats_url)
    for subject, body in messages:
        await client.jetstream(timeout=30).publish(subject, body)
    await client.close()


class Traces:
    """Made before the data that it will look for, so that it reads only the stream's tail."""

    def __init__(self, fleet):
        self._fleet = fleet
        self._start = _run(_last_sequence(fleet))

    def messages(self):
        return _run(stream_messages(self._fleet, self._start))

    def publish(self, messages):
        _run(_publish(self._fleet, messages))

    def in_tables(self, *needles):
        """As `schema.table`. Tombstones aside."""
        return set().union(*(_in_schema(self._fleet, s, needles) for s in self._fleet.services))

    def anywhere(self, *needles):
        return self.in_tables(*needles) | {
            f"stream {subject.rpartition('.')[0]}"
            for subject, body in self.messages()
            if any(n.encode() in body for n in needles) and b"participant_erased" not in body
        }

    def vanish(self, *needles):
        """Wait until there is none. A failure names where they are."""
        with suppress(AssertionError):
            until(lambda: not self.anywhere(*needles), 60)
            return
        assert self.anywhere(*needles) == set()


def _run(work):
    """In a thread, since Playwright keeps a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()
