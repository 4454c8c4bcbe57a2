"""Staff may reveal a hidden poll's results a question at a time."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("ALTER TABLE controls ADD revealed text[] NOT NULL DEFAULT '{}'")
