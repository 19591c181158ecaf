"""What every duel is played on."""

from games.catalog import PIPES

GAME = PIPES
OPTIONS = {"grid": "square", "size": 5, "wrap": False}
TABLE = GAME.table(**OPTIONS)

ROUNDS = 3
WINS_NEEDED = 2
# Seconds that a round goes on after its first finish: the rival's last moves may be on their way.
GRACE = 10
