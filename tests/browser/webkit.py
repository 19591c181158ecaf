"""Debian's WebKit, the engine of Safari, driven by WebDriver on a screen that nobody sees."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import requests

from tests.waiting import free_port, wait_for

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
SHOWN = """const [selector] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length);"""


class WebKit:
    def __init__(self, address):
        self.address = address
        self.http = requests.Session()
        self.http.trust_env = False

    def call(self, path, method="POST", **body):
        sent = body if method == "POST" else None
        answer = self.http.request(method, self.address + path, json=sent, timeout=60)
        assert answer.ok, answer.text
        return answer.json()["value"]

    def is_ready(self):
        with suppress(requests.ConnectionError):
            return self.call("/status", "GET")

    def open(self, url):
        self.call("/url", url=url)

    def run(self, script, *args):
        """The result of a function's body. A promise is waited for."""
        return self.call("/execute/sync", script=script, args=args)

    def find(self, selector):
        """The element's path, once it is there and shown."""
        return f"/element/{wait_for(lambda: self.run(SHOWN, selector))[ELEMENT]}"

    def click(self, selector):
        self.call(f"{self.find(selector)}/click")

    def type(self, selector, text):
        self.call(f"{self.find(selector)}/value", text=text)

    def text(self, selector):
        return self.call(f"{self.find(selector)}/text", "GET")


@contextmanager
def running_webkit():
    assert shutil.which("WebKitWebDriver"), "Install webkit2gtk-driver, xvfb and xauth."
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, start_new_session=True)
    try:
        webkit = WebKit(f"http://127.0.0.1:{port}")
        wait_for(webkit.is_ready)
        session = webkit.call("/session", capabilities={})
        webkit.address += f"/session/{session['sessionId']}"
        yield webkit
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
