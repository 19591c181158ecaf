import pytest


def test_bests_merge_to_the_better_one(phone, laptop):
    phone.put("bests/", {"bests": {"rush-rush": 900, "classic-6": 5000, "connect-4": 12}})

    offered = {"rush-rush": 800, "classic-6": 4000, "connect-4": 13, "wrap-4": 70}
    answer = laptop.put("bests/", {"bests": offered})

    merged = {"rush-rush": 900, "classic-6": 4000, "connect-4": 12, "wrap-4": 70}
    assert answer.json()["bests"] == phone.get("saves/").json()["bests"] == merged


def test_a_table_that_keeps_no_best_is_passed_over(phone):
    offered = {"connect-9": 5, "daily-2027-01-31": 5, "x" * 99: 5, "connect-8": 9999}

    assert phone.put("bests/", {"bests": offered}).json()["bests"] == {"connect-8": 9999}


@pytest.mark.parametrize("result", [0, 1.5, "many", None, 10_000, 2**70])
def test_an_impossible_best_is_refused(phone, result):
    answer = phone.put("bests/", {"bests": {"connect-4": result, "connect-5": 20}})

    assert (answer.status_code, answer.json()["field"]) == (400, "bests")
    assert phone.get("saves/").json()["bests"] == {}


def test_setting_a_preference_leaves_the_others(phone, laptop):
    phone.put("preferences/", {"preferences": {"sound": True, "size": "6"}})

    answer = laptop.put("preferences/", {"preferences": {"sound": False}})

    assert answer.json()["preferences"] == {"sound": False, "size": "6"}
    assert phone.get("saves/").json()["preferences"] == {"sound": False, "size": "6"}


@pytest.mark.parametrize(
    "values",
    [{"a": 1}, {"a": None}, {"a": "x" * 501}, {"a b": True}, {str(n): True for n in range(101)}],
)
def test_preferences_past_the_limits_are_refused(phone, values):
    answer = phone.put("preferences/", {"preferences": values})

    assert (answer.status_code, answer.json()["field"]) == (400, "preferences")
    assert phone.get("saves/").json()["preferences"] == {}


def test_a_stranger_sees_none_of_them(phone, stranger):
    phone.put("bests/", {"bests": {"connect-4": 12}})
    phone.put("preferences/", {"preferences": {"sound": True}})

    assert stranger.get("saves/").json() == {"saves": [], "bests": {}, "preferences": {}}
