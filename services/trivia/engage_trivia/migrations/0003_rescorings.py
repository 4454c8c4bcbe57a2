"""An answer whose points a void has changed needs an award with a new ID."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("ALTER TABLE answers ADD rescorings smallint NOT NULL DEFAULT 0")
