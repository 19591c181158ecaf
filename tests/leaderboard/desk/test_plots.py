from games.models import Batch
from leaderboard.desk.plots import timing_plots


def test_each_move_is_a_dot_at_its_time_and_its_arrival():
    arrivals, gaps = timing_plots(
        [
            Batch(moves=[[1000, "pour"], [2000, "pour"]], arrived=5000),
            Batch(moves=[[6000, "end"]], arrived=9000),
        ]
    )
    assert arrivals.x_ticks[-1] == (400, "10")
    assert arrivals.dots == "M40 120h0M80 120h0M240 24h0"
    assert "3 moves came in 2 batches, 3.0 to 4.0 s after" in arrivals.summary
    assert "from 1,000 to 4,000 ms" in gaps.summary


def test_moves_all_at_once_still_plot():
    plots = timing_plots([Batch(moves=[[0, "pour"], [0, "end"]], arrived=0)])
    assert [plot.dots for plot in plots] == ["M0 240h0", "M0 240h0"]
