"""Telling a player's pages of a verdict, so that they need not ask."""

from config.api.views import represented
from config.commits import after_commit
from config.news import News, player_topic, publish
from games.models import Run
from games.serializers import RunSerializer


class VerdictSerializer(RunSerializer):
    """The page has the moves."""

    replay = None  # type: ignore[assignment]


def publish_verdict(run: Run) -> None:
    def tell() -> None:
        data = {"type": "run", "run": represented(VerdictSerializer, run, mine=True)}
        publish(News(player_topic(run.player_id), data))

    # Ranks are counted after the commit, so that the table is not locked meanwhile.
    after_commit(tell)
