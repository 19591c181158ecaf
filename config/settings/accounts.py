"""Accounts, sign-in and mail."""

from email.utils import formataddr
from typing import Any

from django.utils.translation import gettext_lazy

from config.settings.environment import SITE_NAME, address, env, text


def _provider(name: str, scope: list[str]) -> dict[str, Any]:
    """The provider's settings if both of its keys are set."""
    client_id = text(f"PIPEYARD_{name.upper()}_CLIENT_ID")
    secret = text(f"PIPEYARD_{name.upper()}_SECRET")
    app = {"client_id": client_id, "secret": secret}
    return {name: {"APP": app, "SCOPE": scope}} if client_id and secret else {}


SOCIALACCOUNT_PROVIDERS = _provider("google", ["profile", "email"]) | _provider(
    "github", ["user:email"]
)
_ORIGINS = {"google": "https://accounts.google.com", "github": "https://github.com"}
# Where the content security policy lets a sign-in form lead.
SIGN_IN_ORIGINS = [_ORIGINS[name] for name in SOCIALACCOUNT_PROVIDERS]
# The name is public, so the player chooses it rather than getting the one on their other account.
SOCIALACCOUNT_AUTO_SIGNUP = False

ACCOUNT_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.usersessions",
    *(f"allauth.socialaccount.providers.{name}" for name in SOCIALACCOUNT_PROVIDERS),
]
ACCOUNT_MIDDLEWARE = [
    "allauth.account.middleware.AccountMiddleware",
    "accounts.known_browsers.known_browser_middleware",
]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "/profile/"
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
# Messages name email addresses, so they must end with the session.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.sign_in.SignInForm",
    "signup": "accounts.sign_in.SignUpForm",
    "add_email": "accounts.sign_in.ChangeEmailForm",
}
SOCIALACCOUNT_FORMS = {"signup": "accounts.sign_in.ProviderSignUpForm"}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_REAUTHENTICATION_REQUIRED = True
MFA_TOTP_ISSUER = SITE_NAME
MFA_TOTP_TOLERANCE = 1

# Tight for one account, and wide enough for a school of 200 behind one address.
ACCOUNT_RATE_LIMITS = {
    # accounts/sign_up_limit.py counts these two instead.
    "signup": None,
    "sign_up_at_address": "400/10m/ip",
    "sign_up_with_seat": "5/10m/key",
    # allauth counts only wrong two-factor codes here, which nobody can send without the password.
    "login_failed": "5/5m/key",
    # With these a stranger could shut the owner out. accounts/guessing.py counts the rest instead.
    "login": None,
    "reset_password": None,
    "reset_password_from_key": None,
    "wrong_in_own_browser": "5/5m/key",
    "sign_in_own_browser": "30/5m/key",
    "wrong_at_address": "200/5m/ip",
    "wrong_for_login_at_address": "5/5m/key",
    "wrong_for_login": "20/5m/key",
    "sign_in_at_address": "600/5m/ip",
    "first_reset_mail": "1/5m/key",
    "more_reset_mails": "4/5m/key,20/m/ip",
}

COUNTRIES_OVERRIDE = {"XK": gettext_lazy("Kosovo")}

EMAIL_URL: str = address("EMAIL_URL", ("smtp+tls", "smtp+ssl", "smtp"))
_mail = env.email_url_config(EMAIL_URL) if EMAIL_URL else {}
EMAIL_BACKEND: str = _mail.get("EMAIL_BACKEND", "accounts.mail.ConsoleBackend")
EMAIL_HOST: str = _mail.get("EMAIL_HOST") or "localhost"
EMAIL_HOST_USER: str = _mail.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD: str = _mail.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_USE_TLS: bool = _mail.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL: bool = _mail.get("EMAIL_USE_SSL", False)
EMAIL_PORT: int = _mail.get("EMAIL_PORT") or (
    465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25
)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL: str = text("PIPEYARD_MAIL_FROM", formataddr((SITE_NAME, "pipeyard@localhost")))
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"{SITE_NAME}: "
