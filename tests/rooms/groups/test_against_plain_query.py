"""After any mix of changes, each period's and group's table equals a plain sort of the entries."""

import random
from datetime import timedelta
from itertools import count, product
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.data import delete_player
from accounts.models import Player, User
from accounts.players import merge_players
from games.models import Run
from leaderboard import tables
from leaderboard.desk.models import Kind, Ruling
from leaderboard.desk.rulings import rule, undo
from leaderboard.entries import enter_run, withdraw_entry
from leaderboard.models import Entry, PeriodBucket, PeriodStanding
from leaderboard.periods import Period
from rooms.groups.members import join, leave_or_remove, make_group
from rooms.groups.models import Result
from rooms.groups.tables import GroupTables
from tests.leaderboard.test_standings import COUNTRIES, TABLE, new_entry

ZONE = ZoneInfo("Pacific/Auckland")
# What two days of one period have in common.
SAME = {
    "day": lambda day: day,
    "week": lambda day: day.isocalendar()[:2],
    "month": lambda day: (day.year, day.month),
}


class World:
    """Each method that takes no argument is a change."""

    def __init__(self, chance, clock):
        self.chance, self.clock, self.numbers = chance, clock, count()
        self.moderator = User.objects.create_superuser("Mo")
        self.group = make_group(self._account(), "Friends")

    def enter(self):
        self.clock.advance(minutes=self.chance.choice([1, 1, 1, 1, 30, 900]))
        player = self.chance.random() < 0.6 and self._any(Player.objects.order_by("created_at"))
        player = player or (self._account() if self.chance.random() < 0.3 else self._guest())
        self._enter(new_entry(self.chance, player).run)

    def correct(self):
        self._enter(self._run())

    def withdraw(self):
        run = self._run()
        withdraw_entry(run.id, run.player)

    def hide(self):
        run, kind = self._run(), self.chance.choice([Kind.HIDE, Kind.HIDE, Kind.BAR])
        if not Ruling.objects.filter(made_on__player=run.player, undone_at=None).exists():
            rule(kind, run.id, self.moderator, "Because")

    def restore(self):
        if ruling := self._any(Ruling.objects.filter(undone_at=None).order_by("id")):
            undo(ruling.id, self.moderator, "A mistake")

    def join(self):
        player = self._run().player
        if not self.group.members.filter(player=player).exists():
            join(self.group, player, "Sam")

    def leave(self):
        others = self.group.members_in().exclude(player=self.group.owner)
        if member := self._any(others.order_by("id")):
            actor = self.chance.choice([member.player, self.group.owner])
            leave_or_remove(self.group.code, actor, member.id)

    def merge(self):
        players = Player.objects.order_by("created_at")
        if guest := self._any(players.filter(user=None)):
            merge_players(guest, self._any(players.exclude(user=None)))

    def delete(self):
        run = self._run()
        if self.chance.random() < 0.5 or run.player == self.group.owner:
            run.delete()
        else:
            delete_player(run.player)

    def _enter(self, run):
        name = f"Guest {self.chance.randrange(25)}"
        enter_run(run.id, run.player, name, self.chance.choice(COUNTRIES))

    def _account(self):
        return Player.objects.create(user=User.objects.create_user(f"User {next(self.numbers)}"))

    def _guest(self):
        return Player.objects.create()

    def _run(self):
        return self._any(Run.objects.order_by("ended_at"))

    def _any(self, rows):
        return self.chance.choice(list(rows) or [None])


def day_of(entry):
    return entry.run.ended_at.astimezone(ZONE).date()


def bests(entries, key):
    best = {}
    for entry in entries:
        best.setdefault(key(entry), str(entry.run_id))
    return list(enumerate(best.values(), 1))


def paged(source, country, period):
    rows, after = [], b""
    while after is not None:
        page = source.read_page(TABLE, country, None, after=after, limit=7, period=period)
        rows, after = rows + [(row["rank"], row["run"]) for row in page.rows], page.last
    return rows


def assert_tables_are_right(group):
    every = list(Entry.objects.select_related("run"))
    shown = [each for each in every if each.visibility == "shown" and not each.withdrawn]
    shown.sort(key=lambda each: (-each.run.outcome["score"], each.run.ended_at))
    members = set(group.members_in().values_list("player", flat=True))
    of_members = [each for each in shown if each.run.player_id in members]
    sources = [
        (tables, shown, lambda each: each.holder),
        (GroupTables(group), of_members, lambda each: each.run.player_id),
    ]
    later = timezone.now().date() + timedelta(40)
    for (source, entries, key), country in product(sources, ("", "DE")):
        there = [each for each in entries if country in ("", each.country)]
        assert paged(source, country, None) == bests(there, key)
        for span, same in SAME.items():
            winners = []
            for day in {same(day): day for day in sorted(map(day_of, every))}.values():
                wanted = bests([each for each in there if same(day_of(each)) == same(day)], key)
                assert paged(source, country, Period.around(span, day)) == wanted
                winners[:0] = [run for _, run in wanted[:1]]
            won = source.read_winners(
                TABLE, country, None, before=Period.around(span, later), limit=99
            )
            assert [row["run"] for _, row in won] == winners
    assert (
        sum(PeriodBucket.objects.values_list("count", flat=True)) == PeriodStanding.objects.count()
    )
    return len(of_members)


@pytest.mark.parametrize("seed", [1, 2])
def test_periods_and_groups_equal_a_plain_query(db, clock, settings, monkeypatch, seed):
    settings.DAILY_ZONE = ZONE
    monkeypatch.setattr("leaderboard.buckets.LARGEST", 8)
    clock.advance(days=-2)
    chance = random.Random(seed)
    world = World(chance, clock)
    weights = {"enter": 8, "join": 5, "correct": 2, "hide": 2, "delete": 2}
    weights |= dict.fromkeys(("withdraw", "restore", "leave", "merge"), 1)
    in_group = 0
    for step, change in enumerate(
        ["enter"] * 20 + chance.choices([*weights], weights.values(), k=130)
    ):
        clock.advance(1)
        getattr(world, change)()
        if step % 50 == 49:
            in_group += assert_tables_are_right(world.group)
    assert in_group > 10
    assert PeriodBucket.objects.exclude(start=bytes(20)).exists()
    Result.objects.all().delete()
    PeriodBucket.objects.all().delete()
    call_command("rebuild_tables")
    assert_tables_are_right(world.group)
