"""Votes, the tallies that follow them, and what staff set during the event."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE controls (
            activity_id uuid PRIMARY KEY REFERENCES activities ON DELETE CASCADE,
            open boolean NOT NULL DEFAULT true,
            -- Null until staff hide or reveal: the settings decide.
            hidden boolean,
            question text,
            ranking boolean NOT NULL DEFAULT false,
            resets integer NOT NULL DEFAULT 0
        );

        CREATE TABLE votes (
            -- Random, so that ordering by it shuffles an anonymous export.
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            play_id uuid NOT NULL REFERENCES plays ON DELETE CASCADE,
            activity_id uuid NOT NULL,
            participant_id uuid NOT NULL,
            question_id text NOT NULL,
            kind text NOT NULL,
            -- The words at the time of voting.
            question text NOT NULL,
            answer text NOT NULL,
            -- The tallies that this vote adds one to, and the group of its open text.
            keys text[] NOT NULL,
            text_id uuid,
            anonymous boolean NOT NULL,
            voted_at timestamptz NOT NULL,
            took_ms bigint NOT NULL,
            points integer NOT NULL,
            origin text NOT NULL,
            -- False while its participant is banned or removed.
            counted boolean NOT NULL DEFAULT true,
            UNIQUE (play_id, question_id)
        );
        CREATE INDEX ON votes (participant_id, activity_id);
        CREATE INDEX ON votes (activity_id);

        -- A count is spread over slots, so that a hall does not queue for one row.
        CREATE TABLE tallies (
            activity_id uuid REFERENCES activities ON DELETE CASCADE,
            key text,
            slot integer,
            votes integer NOT NULL,
            PRIMARY KEY (activity_id, key, slot)
        ) WITH (fillfactor = 50);

        CREATE TABLE texts (
            activity_id uuid REFERENCES activities ON DELETE CASCADE,
            id uuid,
            question_id text NOT NULL,
            text text NOT NULL,
            flagged boolean NOT NULL,
            -- Staff's decision, once there is one.
            approved boolean,
            votes integer NOT NULL DEFAULT 0,
            arrival bigint GENERATED ALWAYS AS IDENTITY,
            PRIMARY KEY (activity_id, id)
        );
        CREATE INDEX ON texts (activity_id, question_id, votes DESC, arrival);

        -- Only kept for polls that limit votes per address.
        CREATE TABLE addresses (
            play_id uuid PRIMARY KEY REFERENCES plays ON DELETE CASCADE,
            digest text NOT NULL
        );
        CREATE INDEX ON addresses (digest);

        -- A trigger, so that the tallies follow a vote that goes by cascade too.
        CREATE FUNCTION follow_vote() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            vote votes := CASE TG_OP WHEN 'DELETE' THEN OLD ELSE NEW END;
            place integer := get_byte(uuid_send(vote.play_id), 0) & 7;
            change integer := CAST(coalesce(NEW.counted, false) AS integer)
                            - CAST(coalesce(OLD.counted, false) AS integer);
        BEGIN
            IF change > 0 THEN
                INSERT INTO tallies
                SELECT vote.activity_id, key, place, 1 FROM unnest(vote.keys) AS key ORDER BY key
                ON CONFLICT (activity_id, key, slot) DO UPDATE SET votes = tallies.votes + 1;
            ELSIF change < 0 THEN
                UPDATE tallies SET votes = tallies.votes - 1
                WHERE activity_id = vote.activity_id AND key = ANY(vote.keys) AND slot = place;
            END IF;
            UPDATE texts SET votes = texts.votes + change
            WHERE activity_id = vote.activity_id AND id = vote.text_id;
            RETURN NULL;
        END $$;
        CREATE TRIGGER follow_vote AFTER INSERT OR DELETE OR UPDATE OF counted ON votes
        FOR EACH ROW EXECUTE FUNCTION follow_vote();
    """)
