"""Alembic revisions. `Database` applies them when it opens."""
