"""Which attempt a play is, and the awards to take back if its activity is reset."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE plays
            ADD attempt integer NOT NULL DEFAULT 1,
            ADD earned jsonb NOT NULL DEFAULT '{}';
    """)
