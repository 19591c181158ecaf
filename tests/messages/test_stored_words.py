"""What the first release stored as English becomes codes, and reads as it did."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import override_settings
from django.utils import timezone

from games.models import Run
from games.reasons import Reason
from games.saves.models import Save
from games.saves.serializers import SaveSerializer
from games.serializers import ProgressSerializer
from games.verification import retry_set_aside_runs
from leaderboard.desk.models import Case, Ruling
from leaderboard.desk.signs import describe_sign
from tests.messages.made_up import CLOSE, OPEN, marking_settings

RELEASED = [
    ("accounts", "0004_waiting_mail"),
    ("games", "0002_ranked_time"),
    ("saves", "0002_history"),
    ("desk", "0004_queue_open_reports"),
]
UNKNOWN = "Words of 100% {another} program"
REASONS = {
    "refused_move": "This game holds a move that the rules do not allow.",
    "wrong_outcome": "The moves of this game do not lead to the result that was sent.",
    "early": "This game's clock ran ahead of the server's, so it is not ranked.",
    "late": "Your moves reached the server too late, so this game is not ranked.",
    "paused": "This game was paused, so it is not ranked.",
    "hinted": "You used a hint, so this game is not ranked.",
    "no_points": "This game has no points, so there is nothing to rank.",
    "not_solved": "The board was not solved, so there is no time to rank.",
    "set_aside": "The server could not check this game, so it is not ranked.",
    "forfeited": "You started another Pipes board, so this attempt is unsolved.",
    "day_closed": "This attempt was not finished before its day closed.",
    "not_first": "You had started another attempt that day. Only the first one is ranked.",
    "solved_apart": (
        "The server did not follow this solve, so it keeps your streak but is not ranked."
    ),
    UNKNOWN: UNKNOWN,
    "": "",
}
HELD = (
    "This game is waiting for a moderator, because its timing shows {}. "
    "It stays off the tables until it is approved."
)
RENAMED = "A moderator changed your name on the tables. Reason: Rude"
NOTICES = {
    HELD.format("no time to look"): ["held"],
    HELD.format("an inhuman pace and machine-even gaps and no time to look"): ["held"],
    f"{HELD.format('an inhuman pace')}\n{RENAMED}": ["held", "rename"],
    "This game is waiting for a moderator, because you have used many names on this table. "
    "It stays off the tables until it is approved, or entered under one of your first names.": [
        "many_names"
    ],
    f"A moderator took this game off the tables. Reason: 100% {{a}}\nscript\n{RENAMED}": [
        "hide",
        "rename",
    ],
    "A moderator barred you from the tables. Reason: Scripts": ["bar"],
    "A moderator blocked this name, so the game is off the tables. Reason: A slur": ["block"],
    UNKNOWN: ["other"],
    "": [],
}
SIGNS = [
    {"name": name, "figures": figures}
    for name, figures in [
        ("an inhuman pace", "by the server’s clock, 40 tiles in 1,204 ms; the limit is 3,000 ms"),
        ("machine-even gaps", "1,018 of 1,020 gaps between tiles are 1,500 ± 22 ms"),
        ("no time to look", "16 tiles solved in 900 ms; the limit is 2,000 ms"),
        (
            "no time to look",
            "9 tiles solved with no wait longer than 249 ms, even before the first",
        ),
        (UNKNOWN, UNKNOWN),
    ]
]
DEVICES = {
    "Samsung Internet on Android": "Samsung Internet/Android",
    "A browser on Linux": "/Linux",
    "Firefox": "Firefox",
    "A browser": "",
}


def store_as_released(apps):
    def make(model, **fields):
        return apps.get_model(model).objects.create(**fields)

    def run(**fields):
        ended = {"status": "unranked", "ended_at": timezone.now()}
        return make("games.Run", player=player, game="rush", header={}, **ended, **fields)

    player = make("accounts.Player")
    for sentence in REASONS.values():
        earlier = {"reason": sentence, "signs": SIGNS}
        make("desk.Ruling", run=run(reason=sentence, warning=sentence), earlier_verdict=earlier)
    for number, notice in enumerate(NOTICES):
        make("desk.Case", run=run(), table=number, notice=notice, signs=SIGNS)
    for number, device in enumerate(DEVICES):
        fields = {"device": device, "displaced": {"device": device}}
        make("saves.Save", player=player, slot=number, replay={}, clock=0, over=False, **fields)


def stored(run):
    with connection.cursor() as cursor:
        cursor.execute("SELECT reason, warning FROM games_run WHERE id = %s", [run.id.hex])
        return cursor.fetchone()


@pytest.fixture
def _upgraded(transactional_db):
    executor = MigrationExecutor(connection)
    try:
        executor.migrate(RELEASED)
        store_as_released(executor.loader.project_state(RELEASED).apps)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())


@pytest.mark.slow
@pytest.mark.usefixtures("_upgraded")
def test_every_released_sentence_becomes_a_code_and_other_text_is_kept():
    rulings = Ruling.objects.order_by("id")
    for ruling, (code, sentence) in zip(rulings, REASONS.items(), strict=True):
        shown = ProgressSerializer(ruling.run).data
        assert stored(ruling.run) == (code, code)
        assert (shown["reason"], shown["warning"]) == (sentence, sentence)
        assert shown["reason_code"] == ("other" if code == UNKNOWN else code)
        assert ruling.earlier_verdict["reason"] == code
        assert [*map(describe_sign, ruling.earlier_verdict["signs"])] == SIGNS
    assert retry_set_aside_runs() == 1

    for case, (notice, codes) in zip(Case.objects.order_by("table"), NOTICES.items(), strict=True):
        assert (case.notice, [each["code"] for each in case.notices]) == (notice, codes)
        assert [*map(describe_sign, case.signs)] == SIGNS
        assert ["text" in sign["figures"] for sign in case.signs] == [False] * 4 + [True]
    assert Case.objects.get(table="0").notices == [{"code": "held", "signs": ["no_look"]}]

    for save, (words, code) in zip(Save.objects.order_by("slot"), DEVICES.items(), strict=True):
        shown = SaveSerializer(save).data
        assert (save.device, save.displaced) == (code, {"device": code})
        assert (shown["device"], shown["displaced"]) == (words, {"device": words})


def test_a_new_reason_is_stored_as_a_code_and_read_in_the_readers_language(guest):
    play = guest.start("pipes")
    with override_settings(**marking_settings()):
        assert play.send([[50, "hint"]]).json()["warning"] == OPEN + Reason.HINTED + CLOSE
        assert stored(Run.objects.get()) == ("", "hinted")
        assert play.finish([])["reason"] == OPEN + Reason.HINTED + CLOSE
    assert stored(Run.objects.get()) == ("hinted", "")
    assert (play.read()["reason"], play.read()["reason_code"]) == (Reason.HINTED, "hinted")
