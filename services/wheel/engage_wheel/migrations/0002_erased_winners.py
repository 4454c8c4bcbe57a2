"""A win outlives its winner's erasure, as a spin of nobody's, so the unit stays off the shelf."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE spins DROP CONSTRAINT spins_pkey;
        ALTER TABLE spins
            ADD UNIQUE (play_id),
            ALTER play_id DROP NOT NULL,
            ALTER participant_id DROP NOT NULL,
            -- Set in place of the play, so that it still goes when its activity is deleted.
            ADD kept_for uuid REFERENCES activities ON DELETE CASCADE;
    """)
