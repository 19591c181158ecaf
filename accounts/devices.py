"""Naming a browser as its player would."""

from django.utils.translation import gettext

# The first match wins: most browsers also claim to be the ones listed after them.
BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def describe_device(user_agent: str) -> str:
    """Such as "Chrome on Android"."""
    return device_in_words(device_code(user_agent))


def device_code(user_agent: str) -> str:
    """Such as "Chrome/Android". A part that is not known is left out."""
    browser = next((name for sign, name in BROWSERS.items() if sign in user_agent), "")
    system = next((name for sign, name in SYSTEMS.items() if sign in user_agent), "")
    return f"{browser}/{system}" if system else browser


def device_in_words(code: str) -> str:
    browser, _, system = code.partition("/")
    if browser and system:
        return gettext("%(browser)s on %(system)s") % {"browser": browser, "system": system}
    if system:
        return gettext("A browser on %(system)s") % {"system": system}
    return browser or gettext("A browser")
