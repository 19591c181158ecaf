import re

from django.core.exceptions import ImproperlyConfigured

from config.data_folder import stored_secret_key
from config.settings.accounts import SIGN_IN_ORIGINS
from config.settings.environment import DEBUG, PRODUCTION, count, text

_secret = text("PIPEYARD_SECRET_KEY")
_hosts = text("PIPEYARD_HOSTS").replace(",", " ").split()

if PRODUCTION:
    _needs = {
        # These are the terms of `check --deploy`.
        "PIPEYARD_SECRET_KEY (50 or more random characters)": len(_secret) >= 50
        and len(set(_secret)) >= 5,
        "PIPEYARD_HOSTS (the site's host names)": bool(_hosts) and "*" not in _hosts,
        "PIPEYARD_DEBUG to be off": not DEBUG,
    }
    if _unmet := [need for need, met in _needs.items() if not met]:
        raise ImproperlyConfigured(f"Production needs {' and '.join(_unmet)}.")

if any(re.search(r"/|:[0-9]+$", host) for host in _hosts):
    raise ImproperlyConfigured(
        "PIPEYARD_HOSTS takes names such as pipes.example.org, with no scheme or port."
    )

SECRET_KEY = _secret or stored_secret_key()
SECRET_KEY_FALLBACKS = text("PIPEYARD_OLD_SECRET_KEYS").replace(",", " ").split()
ALLOWED_HOSTS = _hosts or ["*"]

# How many proxies stand in front of the site. With 0, X-Forwarded-For is ignored.
TRUSTED_PROXIES = count("PIPEYARD_PROXIES", 0)

# The site never speaks TLS itself, so in production only its proxy can say that it was used.
SECURE_PROXY_SSL_HEADER = (
    ("HTTP_X_FORWARDED_PROTO", "https") if PRODUCTION or TRUSTED_PROXIES else None
)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PRODUCTION
SECURE_HSTS_SECONDS = count("PIPEYARD_HSTS_SECONDS", 365 * 24 * 60 * 60) if PRODUCTION else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = PRODUCTION

CONTENT_SECURITY_POLICY = {
    "default-src": ["'self'"],
    "img-src": ["'self'", "data:", "blob:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'", *SIGN_IN_ORIGINS],
    "frame-ancestors": ["'none'"],
}

# The longest legal game on the largest board is 2.04 million bytes of JSON, with spaces.
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
