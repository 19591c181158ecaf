import pytest

from accounts.data import delete_player, player_data
from accounts.models import Player, User
from accounts.players import merge_players
from accounts.renaming import rename_account
from games.models import Run
from rooms.models import Member, Room
from rooms.opening import clear_idle_rooms
from tests.players import STARTS
from tests.rooms.gathering import refusal, swept, win


def player_named(name):
    return Member.objects.get(name=name).player


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    def call(function, *args):
        with django_capture_on_commit_callbacks(execute=True):
            function(*args)

    return call


def test_joining_twice_is_joining_once(party):
    party.join(party.players[1], "  Ben ")

    assert party.names() == ["Ada", "Ben", "Cy"]


def test_namesakes_are_told_apart(party, visit):
    for name in ("ADA", "Ada", "Аda"):
        party.join(visit(), name)

    assert party.names()[3:] == ["ADA 2", "Ada 3", "Аda 4"]


def test_names_follow_the_sites_rules(party, guest, visit):
    user = User.objects.create(username="Grace")
    players = f"{party.path}players/"

    assert refusal(guest.post(players, {"name": "x"})) == (400, "name_length")
    assert refusal(guest.post(players, {"name": "grace"})) == (400, "name_taken")
    assert refusal(guest.post(players)) == (400, "required")
    assert party.join(visit(user), "Other")["you"]["name"] == "Grace"


@pytest.mark.parametrize(
    ("fault", "field"),
    [
        ({"name": "x"}, "name"),
        ({"size": 3}, "size"),
        ({"game": "connect"}, "game"),
        ({"rounds": 0}, "rounds"),
    ],
)
def test_a_bad_opening_names_its_cause_and_leaves_no_room(guest, fault, field):
    answer = guest.post("rooms/", {**STARTS["pipes"], "name": "Ada", **fault})

    assert (answer.status_code, answer.json()["field"]) == (400, field)
    assert not Room.objects.exists()


def test_a_class_of_100_behind_one_address_fits_and_the_next_can_watch(gather, visit, clock):
    party = gather(1)
    party.players += [visit() for _ in range(99)]
    for pupil in party.players[1:]:
        party.join(pupil, "Sam")
    extra = visit()

    assert refusal(extra.post(f"{party.path}players/", {"name": "Zoe"})) == (409, "room_full")
    assert party.join(extra, "Zoe", watching=True)["you"]["watching"]
    assert len({play.id for play in party.begin()}) == len(set(party.names())) == 100


def test_a_locked_room_takes_nobody_new(party, guest):
    party.host.patch(party.path, {"locked": True})

    assert refusal(guest.post(f"{party.path}players/", {"name": "Zoe"})) == (403, "locked")
    party.join(party.players[1], "Benny")
    party.host.patch(party.path, {"locked": False})
    party.join(guest, "Zoe")
    assert party.names() == ["Ada", "Benny", "Cy", "Zoe"]


def test_a_teacher_hosts_without_playing(gather):
    party = gather(watching=True)

    teacher, *pupils = party.begin()

    assert teacher is None
    assert all(pupils)


def test_a_series_goes_on_with_another_game(gather):
    party = gather(2, rounds=3)
    party.play_round(0, 1)
    standings = party.read()["standings"]

    room = party.host.patch(party.path, STARTS["flow"]).json()

    assert (room["table"], room["round"]["of"]) == ("flow-walls-4-steady", 3)
    assert room["standings"] == standings != []
    assert party.begin()[0].header["game"] == "flow"
    assert party.read()["round"]["leg"] == 2


@pytest.mark.parametrize(
    ("before", "after", "length", "next_leg"), [(3, 5, 5, 3), (5, 1, 2, 1), (2, 3, 2, 1)]
)
def test_a_series_can_be_lengthened_until_it_is_over(gather, before, after, length, next_leg):
    party = gather(2, rounds=before)
    party.play_round(0, 1), party.play_round(0, 1)

    room = party.host.patch(party.path, {"rounds": after}).json()

    assert [row["points"] for row in room["standings"]] == [4, 2]
    assert (room["round"]["of"], room["series_over"]) == (length, next_leg == 1)
    round = party.count_down()["round"]
    assert (round["leg"], round["of"]) == (next_leg, after)


def test_a_room_says_whether_its_grace_was_chosen(party):
    assert (party.read()["grace"], party.read()["chosen_grace"]) == (60, None)
    assert party.host.patch(party.path, {"grace": 60}).json()["chosen_grace"] == 60


def test_when_the_host_leaves_the_next_takes_over_for_good(party):
    party.host.delete(f"{party.path}players/1/")
    assert party.read()["you"] is None

    assert party.join(party.host, "Ada")["host"] == 2


def test_the_host_can_hand_over(party):
    assert party.host.patch(party.path, {"host": 3}).json()["host"] == 3
    assert party.players[2].post(f"{party.path}rounds/").status_code == 201


def test_a_silent_host_has_a_stand_in_until_they_return(party, clock):
    ben = party.players[1]
    clock.advance(seconds=46)
    party.read(ben)
    swept()

    room = party.read(ben)
    assert room["you"]["host"]
    assert [player["away"] for player in room["players"]] == [True, False, True]
    assert refusal(ben.delete(f"{party.path}players/1/")) == (403, "not_host")
    assert party.read(party.host)["host"] == 1


def test_nobody_waits_for_a_player_who_has_long_been_gone(party, clock):
    clock.advance(minutes=6)

    assert [lane["name"] for lane in party.count_down()["round"]["lanes"]] == ["Ada"]


def test_leaving_ends_ones_run_and_so_the_round(party):
    ada, ben, _ = party.begin()
    win(ada)
    win(ben, after=3_000)

    party.players[2].delete(f"{party.path}players/3/")

    assert party.places() == [(1, "Ada"), (2, "Ben")]


def test_reactions_are_fixed_and_few(party, clock):
    def react(reaction):
        return party.players[1].post(f"{party.path}reactions/", {"reaction": reaction})

    assert react("hello").status_code == 400
    assert react("clap").status_code == 200
    assert refusal(react("wow")) == (429, "throttled")
    room = party.read()
    assert room["players"][1]["reaction"] == {"code": "clap", "at": room["now"]}
    clock.advance(seconds=2)
    assert react("wow").status_code == 200


def test_an_idle_room_is_cleared_away_and_its_games_are_kept(gather, clock):
    idle, busy = gather(2), gather(1)
    ada, _ = idle.play_round(0, 1)
    for _ in range(2):
        clock.advance(hours=25)
        busy.read()
        swept()
        clear_idle_rooms()

    assert refusal(idle.host.get(idle.path)) == (404, "no_such_room")
    assert busy.names() == ["Ada"]
    assert ada.read()["status"] == "verified"
    assert refusal(ada.enter()) == (409, "not_for_tables")


def test_signing_in_during_a_round_keeps_the_seat_and_the_run(gather, visit, committing):
    party = gather(2)
    ada, ben = party.begin()
    user = User.objects.create(username="Grace")

    committing(merge_players, player_named("Ada"), Player.objects.create(user=user))

    party.host = ada.visitor = visit(user)
    assert party.read()["run"]["id"] == ada.id
    assert party.read()["you"]["host"]
    win(ada)
    win(ben, after=3_000)
    assert party.places() == [(1, "Grace"), (2, "Ben")]


def test_one_who_is_in_a_room_twice_goes_on_as_the_device_that_signed_in(gather, visit, committing):
    user = User.objects.create(username="Grace")
    party = gather(2)
    account = visit(user)
    party.join(account, "Grace")
    ada, ben = party.begin()

    committing(merge_players, player_named("Ben"), player_named("Grace"))

    ben.visitor = account
    assert party.read(account)["run"]["id"] == ben.id
    win(ben)
    win(ada, after=3_000)
    assert party.places() == [(1, "Grace"), (2, "Ada")]
    assert party.names() == ["Ada", "Grace"]


@pytest.mark.parametrize("removed", [2, 3])
def test_signing_in_is_no_way_back_after_a_removal(gather, visit, committing, removed):
    party = gather(2)
    account = visit(User.objects.create(username="Grace"))
    party.join(account, "Grace")
    party.begin()
    party.host.delete(f"{party.path}players/{removed}/")

    committing(merge_players, player_named("Ben"), player_named("Grace"))

    assert refusal(account.get(party.path)) == (403, "removed")
    assert Run.objects.filter(status="playing").count() == 1


def test_a_renamed_account_is_renamed_in_its_rooms(party, visit, committing):
    party.join(visit(User.objects.create(username="Grace")), "Grace")

    committing(rename_account, player_named("Grace"), "Hopper")

    assert party.names()[-1] == "Hopper"


def test_a_round_goes_on_without_a_host_who_deletes_their_data(party, committing):
    _, ben, cy = party.begin()
    win(ben)
    win(cy, after=3_000)

    committing(delete_player, player_named("Ada"))

    party.host = party.players[1]
    assert party.places() == [(1, "Ben"), (2, "Cy")]
    assert party.read()["host"] == 2
    assert "Ada" not in str(party.read())


def test_the_download_holds_ones_own_part_and_no_board_before_its_time(party):
    ben = party.play_round(0, 1, 2)[1]
    party.count_down()

    data = player_data(player_named("Ben"))

    assert [(room["code"], room["name"]) for room in data["rooms"]] == [(party.code, "Ben")]
    assert [(str(row["run"]), row["rank"]) for row in data["room_rounds"]] == [(ben.id, 2)]
    assert len(data["runs"]) == 1
    assert "Ada" not in str(data)
