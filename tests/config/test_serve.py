from tests.site import running_site
from tests.web import WebPlayer


def test_a_game_reaches_the_table_through_the_real_worker():
    with running_site() as site:
        player = WebPlayer(site.url)
        run = player.play("Ada")
        assert run["status"] == "verified"
        assert [row["run"] for row in player.table()] == [run["id"]]
