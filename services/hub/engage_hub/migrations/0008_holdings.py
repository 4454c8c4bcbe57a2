"""The files that the question bank uses."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE holdings (id uuid PRIMARY KEY, version integer NOT NULL, media text[] NOT NULL)
    """)
