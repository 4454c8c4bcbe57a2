"""Pictures as they were cut, and their images."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE cuts (
            key text PRIMARY KEY,
            cut jsonb NOT NULL,
            used_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1
        );

        CREATE TABLE images (
            name text PRIMARY KEY,
            cut_key text NOT NULL REFERENCES cuts ON DELETE CASCADE,
            data bytea NOT NULL
        );
        CREATE INDEX ON images (cut_key);
    """)
