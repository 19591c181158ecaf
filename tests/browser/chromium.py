"""The system's Chromium, and the devices that tests and benchmarks pretend to be."""

import os
import shutil

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}

# The headless shell is Chromium without its windows and menus, and opens a page much sooner.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Without these, Chromium calls its makers as soon as it starts.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright, *args):
    """With none installed, Playwright uses the one that `playwright install` fetched."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *args])
