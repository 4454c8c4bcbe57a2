"""The library of files, and brand kits."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE stored_files (
            digest text PRIMARY KEY,
            extension text NOT NULL,
            reserved_at timestamptz NOT NULL DEFAULT now()
        );

        CREATE TABLE assets (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            organisation_id uuid NOT NULL REFERENCES organisations ON DELETE CASCADE,
            -- Who uploaded it.
            member_id uuid NOT NULL,
            name text NOT NULL,
            digest text NOT NULL REFERENCES stored_files,
            extension text NOT NULL,
            size integer NOT NULL,
            width integer,
            height integer,
            created_at timestamptz NOT NULL DEFAULT now(),
            UNIQUE (digest, organisation_id)
        );
        CREATE INDEX ON assets (organisation_id, created_at);

        CREATE TABLE brands (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            organisation_id uuid NOT NULL REFERENCES organisations ON DELETE CASCADE,
            version integer NOT NULL DEFAULT 1,
            name text NOT NULL,
            brand jsonb NOT NULL,
            updated_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON brands (organisation_id);

        ALTER TABLE events ADD brand_id uuid REFERENCES brands ON DELETE SET NULL;
        CREATE INDEX ON events (brand_id);
    """)
