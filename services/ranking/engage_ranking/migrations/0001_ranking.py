"""The ledger, the standings projected from it, and awards that wait for their event."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE ledger (
            event_id uuid NOT NULL REFERENCES known_events ON DELETE CASCADE,
            -- 'games' for the stream, or the ID of the key that posted the award.
            source text COLLATE "C" NOT NULL,
            award_id text COLLATE "C" NOT NULL,
            participant_id uuid NOT NULL,
            game text NOT NULL,
            activity_id uuid,
            play_id uuid,
            points integer NOT NULL,
            duration_ms integer,
            completed boolean NOT NULL,
            reverses text COLLATE "C",
            occurred_at timestamptz NOT NULL,
            recorded_at timestamptz NOT NULL,
            -- Of the award as it was sent, to tell a repeat from a clash.
            digest text NOT NULL,
            PRIMARY KEY (event_id, source, award_id)
        );
        CREATE INDEX ON ledger (participant_id);
        CREATE INDEX ON ledger (reverses, source) WHERE reverses IS NOT NULL;

        CREATE FUNCTION keep_ledger() RETURNS trigger LANGUAGE plpgsql
        SET search_path FROM CURRENT AS $$
        BEGIN
            IF TG_OP = 'DELETE' THEN
                IF NOT EXISTS (
                    SELECT FROM known_events WHERE id IN (SELECT DISTINCT event_id FROM gone)
                ) THEN
                    RETURN NULL;
                END IF;
            END IF;
            RAISE EXCEPTION 'the ledger is append-only';
        END $$;
        CREATE TRIGGER never_rewritten BEFORE UPDATE OR TRUNCATE ON ledger
            FOR EACH STATEMENT EXECUTE FUNCTION keep_ledger();
        CREATE TRIGGER deleted_only_with_its_event AFTER DELETE ON ledger
            REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION keep_ledger();

        -- People whom only an outside game knows.
        CREATE TABLE outsiders (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES known_events ON DELETE CASCADE,
            external_id text NOT NULL,
            name text NOT NULL,
            named_at timestamptz NOT NULL
        );
        CREATE INDEX ON outsiders (event_id);

        CREATE TABLE boards (
            event_id uuid PRIMARY KEY REFERENCES known_events ON DELETE CASCADE,
            -- Rises with every change, and is stamped on the standings that it touched.
            version bigint NOT NULL DEFAULT 1,
            -- Rises when all the standings are replaced.
            generation integer NOT NULL DEFAULT 1
        );

        CREATE TABLE standings (
            event_id uuid NOT NULL REFERENCES boards ON DELETE CASCADE,
            participant_id uuid NOT NULL,
            version bigint NOT NULL,
            listed boolean NOT NULL,
            total_points bigint NOT NULL,
            breakdown_points jsonb NOT NULL,
            total_time_ms bigint,
            reached_at timestamptz NOT NULL,
            updated_at timestamptz NOT NULL,
            PRIMARY KEY (participant_id, event_id)
        );
        CREATE INDEX standings_in_order ON standings
            (event_id, total_points DESC, total_time_ms, reached_at, participant_id) WHERE listed;
        CREATE INDEX ON standings (event_id, version);

        -- Awards of an event of which there is no copy yet.
        CREATE TABLE waiting_awards (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            event_id uuid NOT NULL,
            awards text NOT NULL
        );
        CREATE INDEX ON waiting_awards (event_id);
    """)
