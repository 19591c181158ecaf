"""The site in its real translations."""

import re
import unicodedata

import polib
import pytest
from playwright.sync_api import expect

from frontend.release import FOLDER
from tests.browser.accounts.flows import PASSWORD, new_name, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.daily.playing import solve
from tests.browser.playing import button, cell, centre, click, moves_of, start
from tests.browser.watch.watching import start_run
from tests.messages.faults import GAP, texts_of


def messages_of(locale):
    return polib.pofile(str(FOLDER / "locale" / locale / "LC_MESSAGES" / "djangojs.po"))


def translator(locale):
    messages = messages_of(locale)
    return lambda english: messages.find(english).msgstr


def reasons_in(locale):
    """A pattern for any of the teacher's sentences, whatever fills its gaps."""
    sentences = [
        ".+".join(map(re.escape, GAP.split(text)))
        for entry in messages_of(locale)
        if any("teach/" in file for file, _ in entry.occurrences) and len(entry.msgid) > 40
        for text in texts_of(entry)
    ]
    return re.compile("|".join(sentences))


def has_latin_letters(text):
    return any(unicodedata.name(letter, "").startswith("LATIN") for letter in text)


@pytest.mark.parametrize(
    ("browser_language", "locale"), [("de-AT", "de"), ("ja-JP", "ja"), ("ar-EG", "ar")]
)
def test_a_ranked_game_and_a_hints_reason(device, browser_language, locale):
    page, say = device(PHONE, locale=browser_language), translator(locale)
    start_run(page, "/pipes/", size=4)
    expect(page).to_have_url(re.compile(f"/{locale}/pipes/$"))
    expect(page.locator("html")).to_have_css("direction", "rtl" if locale == "ar" else "ltr")
    # Neither the board nor its arrows mirror.
    assert centre(page, 0)[0] < centre(page, 1)[0]
    cell(page, 0).focus()
    page.keyboard.press("ArrowRight")
    expect(cell(page, 1)).to_be_focused()

    solve(page, "classic")
    expect(page.locator("#entry option[value=DE]")).to_have_text(
        {"de": "Deutschland", "ja": "ドイツ", "ar": "ألمانيا"}[locale]
    )
    page.locator("#entry [name=name]").fill(new_name())
    page.locator("#entry > button").tap()
    expect(page.locator("#standing .ranks")).to_be_visible()
    assert_accessible(page)

    page.locator("#result [data-enter]").click()
    expect(page.locator("#game")).to_have_attribute("data-card", "")
    page.locator("#hint").tap()
    button(page, say("Give me a hint")).tap()
    button(page, say("Why?")).tap()
    expect(page.locator("#advice")).to_contain_text(reasons_in(locale))
    assert has_latin_letters(page.locator("#advice").text_content()) == (locale == "de")
    assert_accessible(page)


def test_the_menu_changes_the_language_in_mid_game_and_an_account_remembers_it(phone, laptop):
    name = new_name()
    sign_up(phone, name)
    start(phone, "/pipes/", size=5)
    click(phone, 0)
    button(phone, "Menu and settings").click()
    button(phone, "Language").click()
    expect(phone.get_by_role("dialog")).to_contain_text("machine-made")
    expect(phone.locator("dialog button[lang]")).to_contain_text(
        ["English", "Español", "Português", "Français", "Русский", "한국어", "简体中文", "العربية"]
    )
    assert_accessible(phone)
    button(phone, "Deutsch").click()
    expect(phone).to_have_url(re.compile("/de/pipes/$"))
    assert moves_of(phone, "classic") == [("cw", 0)]
    expect(phone.locator("#saved")).to_have_text(translator("de")("Synced"))
    phone.goto("/rush/")
    expect(phone).to_have_url(re.compile("/de/rush/$"))

    laptop.goto("/accounts/login/")
    laptop.get_by_label("Name or email").fill(name)
    laptop.get_by_label("Password").fill(PASSWORD)
    button(laptop, "Sign in").click()
    expect(laptop.locator("html")).to_have_attribute("lang", "de")


def test_a_language_works_offline(device):
    page = device(PHONE, locale="ja", service_workers="allow")
    page.goto("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    start(page, "/pipes/", size=4)
    say = translator("ja")
    page.locator("#hint").tap()
    button(page, say("Give me a hint")).tap()
    expect(button(page, say("Why?"))).to_be_visible()
    page.locator("#site-menu-button").tap()
    button(page, say("Language")).tap()
    button(page, "Deutsch").tap()
    out_of_reach = say("The server is out of reach. Check your connection and try again.")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(out_of_reach)
    expect(page).to_have_url("/pipes/")


def test_back_does_not_undo_the_choice(laptop):
    laptop.goto("/fr/")
    laptop.locator(".top nav a[href$='/leaderboard/']").click()
    expect(laptop.locator(".top nav [aria-current]")).to_have_attribute("href", "/fr/leaderboard/")
    laptop.locator("#site-menu-button").click()
    laptop.locator("#language").click()
    button(laptop, "日本語").click()
    laptop.wait_for_url(re.compile("/ja/leaderboard/"))
    laptop.go_back()
    laptop.locator(".top nav a[href$='/profile/']").click()
    expect(laptop).to_have_url("/ja/profile/")


def test_a_cookie_that_names_no_language_of_ours_breaks_no_link(laptop, site):
    laptop.context.add_cookies([{"name": "language", "value": "it", "url": site.url}])
    laptop.goto("/fr/")
    laptop.locator(".top nav a[href$='/profile/']").click()
    expect(laptop).to_have_url("/fr/profile/")
