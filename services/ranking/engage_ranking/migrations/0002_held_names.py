"""An outsider's name may await approval."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("ALTER TABLE outsiders ADD held_name text")
