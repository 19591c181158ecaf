def test_a_game_goes_from_its_start_to_both_tables(guest):
    play = guest.start("rush")
    assert play.finish()["status"] == "verified"
    assert play.enter("Ada", "de").json()["ranks"] == {"world": 1, "country": 1, "best": True}
    for query in ({}, {"country": "DE"}):
        [row] = guest.table(**query)["results"]
        assert (row["rank"], row["name"], row["score"], row["run"]) == (1, "Ada", 50, play.id)
