"""A consent may be withdrawn and given again. Every decision is kept, and the latest holds."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE consents
            DROP CONSTRAINT consents_pkey,
            ADD arrival bigint GENERATED ALWAYS AS IDENTITY,
            ADD by_staff boolean NOT NULL DEFAULT false,
            ADD PRIMARY KEY (participant_id, purpose, arrival);
    """)
