ACCOUNT_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
]
ACCOUNT_MIDDLEWARE: list[str] = []

AUTH_USER_MODEL = "accounts.User"

SESSION_COOKIE_AGE = 366 * 24 * 60 * 60

COUNTRIES_OVERRIDE = {"XK": "Kosovo"}
