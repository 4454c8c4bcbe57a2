"""The tables that the chassis keeps in every service's schema."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE outbox (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            message_id uuid NOT NULL DEFAULT gen_random_uuid(),
            subject text NOT NULL,
            body text NOT NULL,
            event_id uuid,
            sent_at timestamptz,
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON outbox (id) WHERE sent_at IS NULL;
        CREATE INDEX ON outbox (event_id);

        -- One row: the last message that the stream acknowledged.
        CREATE TABLE relay (
            only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
            stream_created text,
            sequence bigint NOT NULL DEFAULT 0,
            message_id uuid
        );
        INSERT INTO relay DEFAULT VALUES;

        CREATE TABLE set_aside (
            digest bytea PRIMARY KEY,
            subject text NOT NULL,
            body bytea NOT NULL,
            reason text NOT NULL,
            received_at timestamptz NOT NULL DEFAULT now()
        );

        CREATE TABLE replies (
            id text PRIMARY KEY,
            status smallint NOT NULL,
            body bytea NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now()
        );
        CREATE INDEX ON replies (created_at);

        CREATE UNLOGGED TABLE throttles (id text PRIMARY KEY, clear_at timestamptz NOT NULL);

        CREATE TABLE known_events (
            id uuid GENERATED ALWAYS AS (CAST(fact->>'id' AS uuid)) STORED PRIMARY KEY,
            fact jsonb NOT NULL,
            format integer NOT NULL DEFAULT 1
        );
        CREATE TABLE deleted_events (id uuid PRIMARY KEY);

        CREATE TABLE known_participants (
            id uuid GENERATED ALWAYS AS (CAST(fact->>'id' AS uuid)) STORED PRIMARY KEY,
            event_id uuid GENERATED ALWAYS AS (CAST(fact->>'event_id' AS uuid)) STORED,
            name text GENERATED ALWAYS AS (fact->>'name') STORED,
            status text GENERATED ALWAYS AS (fact->>'status') STORED,
            fact jsonb NOT NULL,
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON known_participants (event_id);

        CREATE TABLE known_keys (
            id uuid GENERATED ALWAYS AS (CAST(fact->>'id' AS uuid)) STORED PRIMARY KEY,
            event_id uuid GENERATED ALWAYS AS (CAST(fact->>'event_id' AS uuid)) STORED,
            fact jsonb NOT NULL,
            format integer NOT NULL DEFAULT 1
        );

        CREATE TABLE access (
            id uuid PRIMARY KEY,
            fact jsonb NOT NULL,
            change bigserial UNIQUE,
            format integer NOT NULL DEFAULT 1
        );
    """)
