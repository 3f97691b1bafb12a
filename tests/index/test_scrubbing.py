"""The scrubber writes to SQLite's file itself, beside other connections and processes."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import sqlalchemy as sa

from hpm_reid.index.backups import back_up
from hpm_reid.index.database import Database
from hpm_reid.index.engines import SQLITE_FILE
from hpm_reid.index.keys import Keys

LEFTOVER = b"what a moved row left behind"


def count_keys_elsewhere(folder):
    """A process that takes itself for the last one on the file deletes the log as it leaves."""
    script = (
        "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); "
        "print(*c.execute('SELECT count(*) FROM keys').fetchone()); c.close()"
    )
    return int(subprocess.check_output([sys.executable, "-c", script, folder / SQLITE_FILE]))


def first_page_of_keys(folder):
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as connection:
        [[number]] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'keys'")
        [[size]] = connection.execute("PRAGMA page_size")
    return (number - 1) * size


def overwrite(folder, place, content):
    with (folder / SQLITE_FILE).open("r+b") as file:
        file.seek(place)
        file.write(content)


def test_a_database_that_was_never_closed_costs_the_next_one_no_write(tmp_path):
    Database(tmp_path).close()
    Keys(Database(tmp_path)).create(["search"])
    with Database(tmp_path) as database:
        assert count_keys_elsewhere(tmp_path) == 1
        Keys(database).create(["search"])
        assert count_keys_elsewhere(tmp_path) == 2


def test_a_damaged_page_does_not_take_its_neighbors_with_it(tmp_path):
    Database(tmp_path).close()
    overwrite(tmp_path, (page := first_page_of_keys(tmp_path)) + 5, b"\xff\xff")
    damaged = (tmp_path / SQLITE_FILE).read_bytes()
    with Database(tmp_path) as database:
        assert database.scrub(whole=True)
    assert (tmp_path / SQLITE_FILE).read_bytes()[page:] == damaged[page:]


def test_a_write_that_another_process_slips_into_a_scrub_is_scrubbed_too(tmp_path):
    def slip_in(_connection, _cursor, statement, *_):
        if "TRUNCATE" in statement and not Keys(writer).exist():
            Keys(writer).create(["search"])

    Database(tmp_path).close()
    overwrite(tmp_path, first_page_of_keys(tmp_path) + 100, LEFTOVER)
    with Database(tmp_path) as writer, Database(tmp_path) as other:
        sa.event.listen(other.engine, "before_cursor_execute", slip_in)
        other.scrub()
        assert Keys(writer).exist()
    assert LEFTOVER not in (tmp_path / SQLITE_FILE).read_bytes()


def test_a_backup_that_outlasts_the_service_scrubs_its_last_writes(tmp_path):
    def write_and_stop(*_):
        if not stopped:
            with Database(folder) as service:
                stopped.append(Keys(service).create(["search"]))

    folder, stopped = tmp_path / "data", []
    with Database(folder) as database:
        Keys(database).create(["search"])
    overwrite(folder, first_page_of_keys(folder) + 100, LEFTOVER)
    back_up(folder, tmp_path / "backup", write_and_stop)
    assert stopped
    assert LEFTOVER not in (folder / SQLITE_FILE).read_bytes()
