"""Every move looks its activity up, and must not unpack megabytes of settings for the title."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE activities ADD draft_title text GENERATED ALWAYS AS (settings->>'title') STORED
    """)
