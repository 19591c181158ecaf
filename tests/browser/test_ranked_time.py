from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name
from tests.browser.daily.playing import solve
from tests.browser.playing import click, enter, saved, start, turns_left
from tests.browser.sockets import block_sockets

SERVER_IS_PAST = """async ([run, time]) => {
    while ((await (await fetch(`/api/v1/runs/${run}/`)).json()).elapsed < time)
        await new Promise((resolve) => setTimeout(resolve, 100));
}"""


def test_a_finish_passes_a_stuck_batch_and_a_late_one_is_explained(phone):
    block_sockets(phone)
    held = []
    phone.route("**/moves/", lambda route: held.append(route))
    start(phone, "/daily/")
    with phone.expect_request("**/moves/"):
        click(phone, turns_left(phone, "daily")[0])
    solve(phone)
    save = saved(phone, "daily")
    phone.evaluate(SERVER_IS_PAST, [save["run"], save["clock"] + 1_100])
    batch, *_, finish = held
    assert "outcome" not in batch.request.post_data_json
    assert finish.request.post_data_json["outcome"]["status"] == "solved"
    finish.continue_()
    phone.unroute("**/moves/")

    why = "because its finish reached the server over a second late."
    expect(phone.locator("#standing")).to_contain_text(why)
    enter(phone, new_name(), "NO")
    ranked = phone.request.get(f"/api/v1/runs/{save['run']}/").json()["ranked_time"]
    shown = f"{ranked // 60_000}:{ranked % 60_000 / 1000:06.3f}"
    expect(phone.locator("#standing")).to_contain_text(f"This game ranks as {shown}, {why}")
    phone.goto(f"/runs/{save['run']}/")
    expect(phone.locator("#ranked-time")).to_have_text(f"This game ranks as {shown}, {why}")
