"""Starting and ending a game when the server is slow or away."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import await_play, button, freeze_time, saved, solve_board


def start_held(page, is_answering=True):
    """Presses Start with the page's clock stopped, and returns the deal's request, held back."""
    held = []
    page.clock.install()
    page.goto("/pipes/?size=4")
    page.route("**/api/v1/runs/", lambda route: held.append(route))
    if not is_answering:
        page.route("**/pipes/", lambda route: None)
    freeze_time(page)
    with page.expect_request("**/api/v1/runs/"):
        button(page, "Start").tap()
    expect(page.locator("#waiting")).to_be_hidden()
    page.clock.run_for(2500)
    expect(page.locator("#waiting")).to_contain_text("is answering" if is_answering else "Waiting")
    expect(page.locator("#waiting")).to_be_visible()
    return held[0]


def test_a_slow_deal_is_waited_for_and_an_end_offline_may_not_rank(phone):
    deal = start_held(phone)
    phone.clock.run_for(4000)
    deal.continue_()
    await_play(phone)
    expect(phone.locator("#waiting")).to_be_hidden()
    assert saved(phone, "classic")["run"]

    phone.clock.resume()
    phone.context.set_offline(True)
    solve_board(phone, "classic")
    expect(phone.locator("#standing")).to_contain_text("It may not rank")


@pytest.mark.parametrize(
    ("is_answering", "wait", "note"), [(True, 7500, "took too long"), (False, 1500, "out of reach")]
)
def test_a_deal_that_never_comes_is_given_its_true_cause(phone, is_answering, wait, note):
    start_held(phone, is_answering)
    phone.clock.run_for(wait)
    expect(phone.locator("#note")).to_contain_text(note)


def test_nobody_has_to_wait(phone):
    start_held(phone)
    button(phone, "Play now, unranked").tap()
    expect(phone.locator("#note")).to_contain_text("You started without the server")

    phone.unroute("**/api/v1/runs/")
    phone.context.set_offline(True)
    button(phone, "New").tap()
    button(phone, "Start").tap()
    expect(phone.locator("#note")).to_contain_text("out of reach")


def test_a_note_is_stored_as_a_code_and_the_first_releases_sentence_still_shows(phone):
    start_held(phone)
    button(phone, "Play now, unranked").tap()
    await_play(phone)
    assert saved(phone, "classic")["note"] == {"code": "skipped"}

    sentence = "The server was out of reach, so this game is unranked."
    phone.goto("/privacy/")
    phone.evaluate(
        """(note) => {
            const key = "pipeyard:guest:save:classic";
            localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), note });
        }""",
        sentence,
    )
    phone.goto("/pipes/")
    expect(phone.locator("#note")).to_have_text(sentence)
