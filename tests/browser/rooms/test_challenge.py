"""A challenge, from the sender's result card to their news of it."""

import re

from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, click, moves_of, solve_board, start, tap
from tests.browser.rooms.party import confirm, names_in, part
from tests.browser.sockets import block_sockets


def send(page, name):
    """Gives the link."""
    button(page, "Challenge a friend").click()
    page.get_by_role("dialog").get_by_label("Your name").fill(name)
    button(page, "Get the link").click()
    return page.get_by_role("dialog").get_by_label("Link").input_value()


def accept(page, link, name):
    """Gives the attempt's slot."""
    if page.url != link:
        page.goto(link)
    part(page, "accept-name").fill(name)
    button(page, "Start").click()
    await_play(page)
    return f"room-{link.split('/')[-2]}"


def test_two_friends_play_a_challenge_and_its_sender_hears_of_it(three_browsers):
    ada, ben, cy = three_browsers
    block_sockets(cy)
    asked = []
    ada.on("request", lambda request: asked.append(request.url))
    start(ada, "/pipes/", size=4)
    solve_board(ada, "classic")
    expect(button(ada, "Challenge a friend")).to_be_visible()
    assert not [url for url in asked if "challenge" in url]
    link = send(ada, "Ada")
    assert_accessible(ada)

    ben.goto(link)
    expect(part(ben, "headline")).to_have_text("Ada challenges you")
    expect(part(ben, "gallery")).to_be_hidden()
    assert_accessible(ben)
    slot = accept(ben, link, "Ben")
    expect(part(ben, "rivals")).to_contain_text("Ada")
    expect(ben.locator('.runner[data-stage="finished"]')).to_contain_text("Ada")
    assert_accessible(ben)
    tap(ben, 0)
    played = moves_of(ben, slot)
    ben.reload()
    await_play(ben)
    assert moves_of(ben, slot) == played != []
    solve_board(ben, slot, tap)
    expect(part(ben, "headline")).to_have_text("Ada wins this one")
    expect(part(ben, "gallery").locator("bdi")).to_have_text(["Ben", "Ada"])
    assert_accessible(ben)
    ben.reload()
    expect(names_in(ben, "standings")).to_have_text(["Ada", "Ben"])
    expect(button(ben, "Start")).to_be_hidden()

    ada.goto("/")
    expect(ada.locator("#challenge-news")).to_contain_text("Ben played your challenge")
    assert_accessible(ada)
    ada.locator("#challenge-news a").click()
    expect(part(ada, "rows")).to_contain_text("Ben New")
    ada.go_back()
    expect(ada.locator("#challenges")).to_contain_text("Your place: 1 of 2")
    expect(ada.locator("#challenge-news")).to_be_hidden()

    accept(cy, link, "ben")
    click(cy, 0)
    button(cy, "Give up").click()
    confirm(cy, "Give up")
    expect(part(cy, "headline-advice")).to_have_text("Your result: Did not finish")
    expect(names_in(cy, "standings")).to_have_text(["Ada", "Ben", "ben 2"])


def test_a_game_that_the_server_never_saw_is_sent_too(laptop, phone):
    laptop.goto("/connect/?size=4&seed=3")
    await_play(laptop)
    solve_board(laptop, "connect")
    slot = accept(phone, send(laptop, "Ada"), "Ben")
    phone.context.set_offline(True)
    solve_board(phone, slot, tap)
    expect(part(phone, "refusal")).to_contain_text("out of reach")
    phone.context.set_offline(False)
    turns_and_time = re.compile(rf"^{laptop.inner_text('#result-figure')} · \d+:\d\d")
    expect(part(phone, "rows").locator(".number")).to_have_text([turns_and_time] * 2)
    expect(part(phone, "refusal")).to_be_empty()
