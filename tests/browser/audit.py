"""Checks that hold for every page and dialog."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

VIOLATIONS = """async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def assert_accessible(page):
    """axe-core finds nothing in either theme, and nothing sticks out sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        found = page.evaluate(VIOLATIONS)
        assert found == [], f"{page.url} in the {theme} theme: {found}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def audit(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert_accessible(page)


def follow(page, link, heading):
    page.get_by_role("link", name=link).click()
    audit(page, heading)
