from config.settings.accounts import ACCOUNT_APPS, ACCOUNT_MIDDLEWARE
from config.settings.environment import DEBUG as DEBUG
from config.settings.environment import SITE_NAME as SITE_NAME
from config.settings.languages import LANGUAGE_CODE as LANGUAGE_CODE
from config.settings.languages import USE_I18N as USE_I18N

INSTALLED_APPS = [
    # First, so that its templates replace those of libraries.
    "frontend",
    "config",
    "accounts",
    "games",
    "games.saves",
    "journey",
    "leaderboard",
    "leaderboard.desk",
    "daily",
    "rooms",
    "rooms.challenges",
    "rooms.groups",
    "duels",
    *ACCOUNT_APPS,
    "django.contrib.admin",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "drf_spectacular",
]

MIDDLEWARE = [
    "frontend.middleware.trim_static_headers",
    "config.middleware.name_requests",
    "frontend.health.answer_health_checks",
    "config.middleware.find_client_address",
    "config.middleware.set_content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "frontend.language_folders.serve_language_folders",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "config.languages.choose_language",
    "accounts.overtaken.overtaken_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *ACCOUNT_MIDDLEWARE,
    "accounts.owner.owner_middleware",
]

ROOT_URLCONF = "config.urls"
SESSION_ENGINE = "config.sessions"
WSGI_APPLICATION = "config.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

TIME_ZONE = "UTC"
