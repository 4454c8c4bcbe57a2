"""Answers in parts, and one view of self-paced and live play for reports."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE answers ADD complete boolean NOT NULL DEFAULT false, ADD wording text;
        ALTER TABLE rounds
            ADD wording text NOT NULL DEFAULT '',
            ADD solution text NOT NULL DEFAULT '',
            ADD asked_at timestamptz NOT NULL DEFAULT now(),
            ADD style text NOT NULL DEFAULT 'text',
            -- Settled, and not voided.
            ADD counts boolean NOT NULL DEFAULT false;

        CREATE VIEW counted_answers AS
        SELECT activity_id, false AS live, plays.id AS play_id, participant_id, name, started_at,
               CAST(position AS integer), settled->>'wording' AS question,
               settled->>'solution' AS solution,
               settled->>'style' AS style, settled->>'answer' AS answer,
               CAST(settled->'share' AS float) AS share,
               CAST(settled->'points' AS integer) AS points,
               CAST(settled->'elapsed_ms' AS bigint) AS elapsed_ms
        FROM counted_plays AS plays,
             jsonb_array_elements(state->'settled') WITH ORDINALITY AS each (settled, position)
        UNION ALL
        SELECT activity_id, true, rooms.id, participant_id, name,
               (SELECT asked_at FROM rounds WHERE room_id = rooms.id AND question = 0),
               question + 1, rounds.wording, solution, style, answers.wording,
               share, points, elapsed_ms
        FROM rooms JOIN rounds ON room_id = rooms.id AND counts
        JOIN answers USING (room_id, question) JOIN seats USING (room_id, participant_id)
        WHERE status = 'seated';

        CREATE VIEW counted_runs AS
        SELECT activity_id, false AS live, participant_id, name, started_at,
               coalesce(ending = 'completed', false) AS completed,
               CAST(figures->'right' AS bigint) AS right_answers,
               CAST(figures->'questions' AS bigint) AS questions, points, duration_ms
        FROM counted_plays
        UNION ALL
        SELECT activity_id, true, participant_id, name,
               (SELECT asked_at FROM rounds WHERE room_id = rooms.id AND question = 0),
               state->>'phase' = 'finished', own.right_answers, asked.questions,
               own.points, asked.allowed_ms - own.spared_ms
        FROM rooms JOIN seats ON room_id = rooms.id AND status = 'seated',
        LATERAL (
            SELECT count(*) AS questions,
                   coalesce(sum(CAST(state->'limits'->question AS bigint)), 0) AS allowed_ms
            FROM rounds WHERE room_id = rooms.id AND counts) AS asked,
        LATERAL (
            SELECT count(*) FILTER (WHERE share = 1) AS right_answers,
                   coalesce(sum(points), 0) AS points,
                   coalesce(sum(CAST(state->'limits'->question AS bigint) - elapsed_ms), 0)
                       AS spared_ms
            FROM rounds, LATERAL (
                SELECT share, points, elapsed_ms FROM answers
                WHERE (answers.room_id, answers.question, answers.participant_id)
                    = (rooms.id, rounds.question, seats.participant_id) LIMIT 1) AS answer
            WHERE rounds.room_id = rooms.id AND counts) AS own
        WHERE CAST(state->'question' AS integer) >= 0;
    """)
