"""Fights, and who stood in each corner."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        -- Holds nothing about a person.
        CREATE TABLE fights (
            id uuid PRIMARY KEY,
            activity_id uuid NOT NULL REFERENCES activities ON DELETE CASCADE,
            preview boolean NOT NULL,
            status text NOT NULL,
            code text,
            setup jsonb NOT NULL,
            characters text[] NOT NULL,
            banner text NOT NULL,
            worker uuid,
            -- Set until the fight ends. Once it passes, the fight is void.
            expires_at timestamptz,
            created_at timestamptz NOT NULL DEFAULT now(),
            ended_at timestamptz,
            tape jsonb,
            winner smallint,
            forfeit boolean NOT NULL DEFAULT false,
            rounds_won smallint[],
            duration_ms integer,
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON fights (activity_id, status);
        CREATE INDEX ON fights (created_at) WHERE status = 'void';
        CREATE INDEX ON fights (status) WHERE status IN ('waiting', 'ready', 'running');
        CREATE UNIQUE INDEX ON fights (activity_id, code) WHERE status = 'waiting';

        -- A corner belongs to the play of the device that filled it, so whatever deletes that
        -- play, such as erasing its owner or clearing the event, deletes the name too.
        CREATE TABLE corners (
            fight_id uuid REFERENCES fights ON DELETE CASCADE,
            side smallint,
            play_id uuid NOT NULL REFERENCES plays ON DELETE CASCADE,
            participant_id uuid NOT NULL,
            name text NOT NULL,
            name_key text NOT NULL,
            -- The participant's name, which follows staff's changes, rather than a typed one.
            own_name boolean NOT NULL,
            bot text,
            PRIMARY KEY (fight_id, side)
        );
        CREATE INDEX ON corners (play_id);
        CREATE INDEX ON corners (participant_id);
        CREATE INDEX ON corners (name_key);

        CREATE FUNCTION drop_deserted_fights() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            DELETE FROM fights WHERE id IN (SELECT fight_id FROM gone)
                AND NOT EXISTS (SELECT FROM corners WHERE fight_id = fights.id);
            RETURN NULL;
        END $$;
        CREATE TRIGGER deserted AFTER DELETE ON corners REFERENCING OLD TABLE AS gone
            FOR EACH STATEMENT EXECUTE FUNCTION drop_deserted_fights();

        -- The names that may be shown: those given by people who are still in the event.
        CREATE VIEW shown_corners AS
        SELECT corners.* FROM corners
        LEFT JOIN known_participants AS known ON known.id = participant_id
        WHERE coalesce(known.status, 'active') = 'active';

        -- What history, leaderboard and reports read: each side of each real, finished fight.
        CREATE VIEW counted_corners AS
        SELECT me.*, activity_id, ended_at, duration_ms, forfeit,
               characters[me.side + 1] AS character,
               CASE WHEN winner IS NULL THEN 'drew'
                    WHEN winner = me.side THEN 'won' ELSE 'lost' END AS result,
               rounds_won[me.side + 1] AS rounds_won, rounds_won[2 - me.side] AS rounds_lost,
               rival.name AS opponent, rival.bot IS NOT NULL AS opponent_is_bot
        FROM fights
        JOIN shown_corners AS me ON me.fight_id = fights.id
        LEFT JOIN shown_corners AS rival ON rival.fight_id = fights.id AND rival.side <> me.side
        WHERE status = 'finished' AND NOT preview;
    """)
