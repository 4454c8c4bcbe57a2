"""The question bank and live rooms."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE bank (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            version integer NOT NULL DEFAULT 1,
            language text NOT NULL,
            category text NOT NULL,
            question jsonb NOT NULL,
            text_key text NOT NULL,
            created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
            format integer NOT NULL DEFAULT 1
        );
        CREATE UNIQUE INDEX ON bank (language, md5(text_key));
        -- Shipped questions already offered, so that one deleted or edited does not come back.
        CREATE TABLE bank_shipped (name text PRIMARY KEY);

        CREATE TABLE rooms (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES known_events ON DELETE CASCADE,
            activity_id uuid REFERENCES activities ON DELETE CASCADE,
            code text NOT NULL,
            title text NOT NULL,
            stage_token text NOT NULL,
            version integer NOT NULL DEFAULT 1,
            state jsonb NOT NULL,
            -- Before the start, an activity's questions; from then on, those drawn, as shown.
            questions jsonb NOT NULL,
            due_at bigint,
            expires_at timestamptz,
            created_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON rooms (event_id);
        CREATE INDEX ON rooms (activity_id);
        CREATE INDEX ON rooms (due_at) WHERE due_at IS NOT NULL;
        CREATE INDEX ON rooms (expires_at) WHERE expires_at IS NOT NULL;

        CREATE TABLE seats (
            room_id uuid REFERENCES rooms ON DELETE CASCADE,
            participant_id uuid,
            number bigint GENERATED ALWAYS AS IDENTITY,
            name text NOT NULL,
            status text NOT NULL DEFAULT 'seated',
            PRIMARY KEY (room_id, participant_id)
        );

        CREATE TABLE rounds (
            room_id uuid REFERENCES rooms ON DELETE CASCADE,
            question integer,
            -- Who was connected as it opened. It closes early once they have all answered.
            expected uuid[] NOT NULL,
            PRIMARY KEY (room_id, question)
        );
        ALTER TABLE rounds ALTER expected SET STORAGE EXTERNAL;

        -- A row with no value records that no answer came.
        CREATE TABLE answers (
            room_id uuid,
            question integer,
            participant_id uuid,
            value jsonb,
            share double precision NOT NULL,
            points integer NOT NULL,
            elapsed_ms integer NOT NULL,
            PRIMARY KEY (room_id, question, participant_id),
            FOREIGN KEY (room_id, question) REFERENCES rounds ON DELETE CASCADE
        );

        CREATE TABLE leases (worker_id uuid PRIMARY KEY, renewed_at bigint NOT NULL);
        CREATE TABLE presence (
            room_id uuid REFERENCES rooms ON DELETE CASCADE,
            participant_id uuid,
            worker_id uuid,
            PRIMARY KEY (room_id, participant_id, worker_id)
        );
    """)
