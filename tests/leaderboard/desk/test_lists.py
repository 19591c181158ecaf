import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.desk import export
from leaderboard.desk.admin import actions, base
from leaderboard.desk.models import Ruling
from tests.leaderboard.desk.moderating import (
    ENTRIES,
    LOG,
    QUEUE,
    TABLES,
    report,
    rows,
    score,
    scripted,
)


def test_the_queue_is_searched_and_filtered(moderator, guest, stranger, clock):
    flagged = scripted(guest, "Robot")
    reported, hidden = score(guest, "Émile", country="FR"), score(guest, "Eve")
    report(stranger, reported)
    clock.advance(1)
    moderator.act("hide", hidden)

    assert moderator.listed() == [flagged.id, reported.id]
    assert moderator.listed(status="all") == [flagged.id, reported.id, hidden.id]
    assert moderator.listed(status="hidden") == moderator.listed(q="eve") == [hidden.id]
    assert moderator.listed(table="classic-4") == moderator.listed(q="bot") == [flagged.id]
    assert moderator.listed(country="FR") == moderator.listed(q=" émile ") == [reported.id]
    assert moderator.listed(q=f"https://example.org/runs/{reported.id}/") == [reported.id]
    assert moderator.listed(table="", country="DE") == [flagged.id]
    assert moderator.get(QUEUE, {"table": "none"}).status_code == 302

    assert moderator.listed(ENTRIES) == [hidden.id, reported.id, flagged.id]
    assert moderator.listed(ENTRIES, q="ÉMILE") == [reported.id]
    assert moderator.listed(ENTRIES, visibility__exact="held") == [flagged.id]
    assert moderator.listed(ENTRIES, table="rush-classic", country="DE") == [hidden.id]


def test_a_bulk_action_asks_for_a_reason_and_skips_what_it_cannot_do(moderator, guest, stranger):
    plays = [score(guest, name) for name in ("Ada", "Eve", "Ivy")]
    ids = [play.id for play in plays[:2]]
    for play in plays:
        report(stranger, play)
    moderator.act("hide", plays[0])
    everything = f"{QUEUE}?status=all"

    asked = moderator.post(everything, {"action": "hide", "_selected_action": ids, "index": 0})
    assert "Eve on rush-classic" in asked.text
    assert rows(guest) == [("Eve", 50), ("Ivy", 50)]
    said = moderator.act_on_rows(everything, "hide", ids, reason="Scripts")
    assert said == "Hide: 1 done. Hide: 1 left out. This run is already hidden."
    assert rows(guest) == [("Ivy", 50)]

    moderator.act_on_rows(LOG, "undo", [each.id for each in Ruling.objects.all()], reason="No")
    assert len(rows(guest)) == 3


@pytest.mark.parametrize(("page", "action"), [(QUEUE, "hide"), (ENTRIES, "hide"), (LOG, "undo")])
def test_a_list_refuses_lookups_and_rows_that_it_never_offered(moderator, page, action):
    for lookup in ("table__regex", "name__regex", "run__header__board__startswith"):
        assert moderator.get(page, {lookup: "("}).status_code == 400
    for key in ("x", "9" * 30):
        assert moderator.post(page, {"action": action, "_selected_action": key}).status_code == 400
    for lookup in ("table", "kind__exact", "visibility__exact"):
        assert moderator.get(page, {lookup: "\0"}).status_code == 400


def test_a_bulk_action_has_a_limit(moderator, guest, monkeypatch):
    monkeypatch.setattr(actions, "MOST_AT_ONCE", 2)
    ids = [scripted(guest).id for _ in range(3)]
    assert "at most 2" in moderator.act_on_rows(QUEUE, "hide", ids, reason="Scripts")
    assert moderator.act_on_rows(QUEUE, "hide", ids[:2], reason="Scripts") == "Hide: 2 done."


def test_an_empty_list_says_why(moderator):
    assert "Nothing is waiting" in moderator.get(QUEUE).text
    assert "Nothing matches" in moderator.get(QUEUE, {"country": "DE"}).text


def test_a_list_says_when_it_stops_counting(moderator, guest, monkeypatch):
    monkeypatch.setattr(base, "MOST_LISTED", 2)
    score(guest, "Ada")
    assert "1 row\n" in moderator.get(ENTRIES).text
    score(guest, "Eve")
    score(guest, "Ivy")
    assert "2 rows or more" in moderator.get(ENTRIES).text


def test_lists_take_as_many_queries_however_long_they_are(moderator, visit):
    def add_rows(name, mode):
        play = visit().play(name=name, mode=mode)
        report(visit(), play)
        moderator.act("verify", play)

    def queries(page):
        with CaptureQueriesContext(connection) as made:
            assert moderator.get(page).context["cl"].result_list
        return len(made)

    pages = (QUEUE, ENTRIES, LOG, TABLES)
    add_rows("Ada", "classic")
    few = [queries(page) for page in pages]
    for name in ("Eve", "Ivy", "Joy"):
        add_rows(name, "rush")
    assert [queries(page) for page in pages] == few


def test_names_stay_text_on_every_page(moderator, guest):
    play = score(guest, "<i>Ada</i>")
    moderator.act("rename", play, "<i>Why</i>", new_name="<i>Eve</i>")
    for page in (f"{QUEUE}?status=all", f"{QUEUE}{play.id}/", ENTRIES, LOG):
        text = moderator.get(page).text
        assert ("&lt;i&gt;Eve" in text, "<i>" in text) == (True, False)


def test_a_table_exports_in_order(moderator, guest, monkeypatch):
    monkeypatch.setattr(export, "ROWS_AT_ONCE", 2)
    first = score(guest, 'Zoë, "Z"', 100)
    score(guest, "=1+1", country="FR")
    score(guest, "Ada")

    def download(**query):
        text = moderator.get(f"{TABLES}rush-classic.csv", query).getvalue().decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    world = download()
    assert [(row["rank"], row["name"], row["score"]) for row in world] == [
        ("1", 'Zoë, "Z"', "100"),
        ("2", "'=1+1", "50"),
        ("3", "Ada", "50"),
    ]
    assert world[0]["run"] == first.id
    assert [(row["rank"], row["country"]) for row in download(country="fr")] == [("1", "FR")]


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@A1", "＝A1", "\u2060=A1"])
def test_a_name_that_starts_like_a_formula_stays_text(name):
    assert export.as_text(name) == f"'{name}"


def test_a_countrys_export_has_a_control_and_is_logged(moderator, guest):
    score(guest, "Ada", country="FR")
    assert f'href="{TABLES}rush-classic/"' in moderator.get(TABLES).text
    assert '<option value="FR">France (1)' in moderator.get(f"{TABLES}rush-classic/").text

    moderator.get(f"{TABLES}rush-classic.csv", {"country": "FR"}).getvalue()

    line = Ruling.objects.get()
    assert (line.kind, line.name, line.made_by) == ("export", "rush-classic (FR)", "Mo")
    assert "rush-classic (FR)" in moderator.get(LOG).text
    assert "cannot be undone" in moderator.undo("export")
