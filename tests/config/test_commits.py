from django.db import transaction

from config.commits import after_commit


def test_a_failure_after_the_commit_is_logged_and_stops_nothing(transactional_db, caplog):
    done = []

    with transaction.atomic():
        after_commit(int, "no number")
        after_commit(done.append, "the next step")
        assert not done

    assert done == ["the next step"]
    assert "no number" in caplog.text
