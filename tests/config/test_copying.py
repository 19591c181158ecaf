import sqlite3

import pytest
from django.db import connection

from config.copying import back_up


def test_a_failed_backup_leaves_nothing_in_the_way_of_the_next(tmp_path, monkeypatch):
    database = tmp_path / "site.sqlite3"
    database.write_text("This is not a database." * 100)
    monkeypatch.setitem(connection.settings_dict, "NAME", database)
    with pytest.raises(sqlite3.DatabaseError):
        back_up(tmp_path / "backup")
    assert not (tmp_path / "backup").exists()
