"""The ledger, each event's rules, and the boards projected from them."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE books (
            event_id uuid PRIMARY KEY REFERENCES known_events ON DELETE CASCADE,
            -- Rises with each row of `touches`.
            version bigint NOT NULL DEFAULT 0,
            -- Rises with any other change, so that workers can keep the rest of this row.
            setup bigint NOT NULL DEFAULT 0,
            first_at timestamptz,
            cleared_at timestamptz,
            settings jsonb NOT NULL DEFAULT '{}',
            settings_version integer NOT NULL DEFAULT 0,
            resets jsonb NOT NULL DEFAULT '[]',
            stage jsonb NOT NULL DEFAULT '{}',
            -- What a frozen stage shows, without names.
            picture jsonb,
            -- The rules that readers see, and those whose boards are being built.
            generation integer NOT NULL DEFAULT 1,
            rules jsonb NOT NULL,
            next_generation integer NOT NULL DEFAULT 1,
            next_rules jsonb,
            -- When boards are to be rid of old generations and erased people.
            tidy_at timestamptz,
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON books (event_id) WHERE next_rules IS NOT NULL OR tidy_at IS NOT NULL;

        CREATE TABLE ledger (
            event_id uuid NOT NULL,
            -- 'games' for the stream, 'staff', or the ID of the key that posted the award.
            source text COLLATE "C" NOT NULL,
            award_id text COLLATE "C" NOT NULL,
            participant_id uuid,
            team text,
            game text NOT NULL,
            activity_id uuid,
            play_id uuid,
            points integer NOT NULL,
            duration_ms integer,
            completed boolean NOT NULL,
            answered_all boolean NOT NULL,
            perfect boolean NOT NULL,
            reverses text COLLATE "C",
            figures jsonb,
            reason text,
            occurred_at timestamptz NOT NULL,
            recorded_at timestamptz NOT NULL,
            -- Of a posted award as it was sent, to tell a repeat from a clash.
            digest text,
            PRIMARY KEY (event_id, source, award_id),
            CHECK ((participant_id IS NULL) <> (team IS NULL))
        );
        CREATE INDEX ON ledger (participant_id);
        CREATE INDEX ON ledger (reverses, source) WHERE reverses IS NOT NULL;
        CREATE INDEX finishes ON ledger (
            event_id, game, coalesce(activity_id, event_id), occurred_at, duration_ms,
            participant_id) WHERE completed AND reverses IS NULL;

        CREATE FUNCTION keep_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF TG_OP = 'DELETE' AND current_setting('engage.forgetting', true) = 'on' THEN
                RETURN NULL;
            END IF;
            RAISE EXCEPTION 'the ledger is append-only';
        END $$;
        CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger
            FOR EACH STATEMENT EXECUTE FUNCTION keep_ledger();

        -- In place of a foreign key, which would cost a look-up for every award.
        CREATE FUNCTION drop_ledger() RETURNS trigger LANGUAGE plpgsql
        SET search_path FROM CURRENT AS $$
        BEGIN
            PERFORM set_config('engage.forgetting', 'on', true);
            DELETE FROM ledger WHERE event_id = OLD.event_id;
            RETURN NULL;
        END $$;
        CREATE TRIGGER with_its_ledger AFTER DELETE ON books
            FOR EACH ROW EXECUTE FUNCTION drop_ledger();

        -- Whose scores each write may have changed. Here and in the boards, moments are
        -- microseconds since 1970.
        CREATE TABLE touches (
            event_id uuid NOT NULL REFERENCES books ON DELETE CASCADE,
            version bigint NOT NULL,
            people uuid[] NOT NULL,
            earliest bigint NOT NULL,
            latest bigint NOT NULL,
            erasure boolean NOT NULL DEFAULT false,
            PRIMARY KEY (event_id, version)
        );
        -- Random IDs do not compress.
        ALTER TABLE touches ALTER people SET STORAGE EXTERNAL;

        -- What has awards. An outside game has no activities, and has the event's ID instead.
        CREATE TABLE played (
            event_id uuid NOT NULL REFERENCES books ON DELETE CASCADE,
            game text NOT NULL,
            activity_id uuid NOT NULL,
            PRIMARY KEY (event_id, game, activity_id)
        );

        -- What games have announced. It may come before its event does.
        CREATE TABLE activities (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL,
            version bigint NOT NULL,
            game text NOT NULL,
            title text NOT NULL,
            repeats text NOT NULL,
            published boolean NOT NULL,
            deleted boolean NOT NULL,
            created_at timestamptz NOT NULL
        );
        CREATE INDEX ON activities (event_id);

        -- People whom only an outside game knows.
        CREATE TABLE outsiders (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES books ON DELETE CASCADE,
            external_id text NOT NULL,
            name text NOT NULL,
            named_at timestamptz NOT NULL
        );
        CREATE INDEX ON outsiders (event_id);

        CREATE TABLE rulings (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES books ON DELETE CASCADE,
            status text NOT NULL,
            reason text NOT NULL,
            at timestamptz NOT NULL
        );
        CREATE INDEX ON rulings (event_id);

        -- Posted awards that went with a clearing, so that posting them again brings none back.
        CREATE TABLE cleared_awards (
            event_id uuid NOT NULL REFERENCES books ON DELETE CASCADE,
            source text NOT NULL,
            digest text NOT NULL,
            PRIMARY KEY (digest, source, event_id)
        );

        CREATE TABLE boards (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES books ON DELETE CASCADE,
            generation integer NOT NULL,
            scope text NOT NULL,
            -- The book's version that it reflects.
            version bigint NOT NULL DEFAULT -1,
            -- When a week's end will change it, with no write at all.
            due_at bigint NOT NULL DEFAULT 0,
            -- Rises whenever its standings change.
            revision bigint NOT NULL DEFAULT 0,
            honours json NOT NULL DEFAULT '{}',
            projected_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1
        );
        CREATE UNIQUE INDEX ON boards (event_id, generation, md5(scope));

        -- No index covers a score, and pages keep room, so an update writes to no index.
        CREATE TABLE standings (
            board_id bigint NOT NULL,
            participant_id uuid NOT NULL,
            total_points bigint NOT NULL,
            extra_points bigint NOT NULL,
            total_time_ms bigint,
            reached_at bigint NOT NULL,
            updated_at bigint NOT NULL,
            badges smallint NOT NULL,
            games_completed smallint NOT NULL,
            breakdown_points json NOT NULL,
            -- JSON.
            figures text,
            PRIMARY KEY (board_id, participant_id)
        ) WITH (fillfactor = 60);
        CREATE FUNCTION drop_standings() RETURNS trigger LANGUAGE plpgsql
        SET search_path FROM CURRENT AS $$
        BEGIN
            DELETE FROM standings WHERE board_id = OLD.id;
            RETURN NULL;
        END $$;
        CREATE TRIGGER with_its_standings AFTER DELETE ON boards
            FOR EACH ROW EXECUTE FUNCTION drop_standings();

        -- Who changed in a board's latest revisions, for workers' copies to follow.
        CREATE TABLE revisions (
            board_id bigint NOT NULL REFERENCES boards ON DELETE CASCADE,
            revision bigint NOT NULL,
            people uuid[] NOT NULL,
            PRIMARY KEY (board_id, revision)
        );
        ALTER TABLE revisions ALTER people SET STORAGE EXTERNAL;

        -- Awards of an event of which there is no copy yet.
        CREATE TABLE waiting_awards (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            event_id uuid NOT NULL,
            awards text NOT NULL
        );
        CREATE INDEX ON waiting_awards (event_id);
    """)
