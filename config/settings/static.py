from config.release import RELEASE
from config.settings.environment import DATA_FOLDER, DEBUG

# The folder is named by its content, so no address ever serves two different files.
STATIC_URL = f"/static/{RELEASE}/"
STATIC_ROOT = DATA_FOLDER / "static" / RELEASE

STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "frontend.storage.MinifiedStorage"},
}

# In debug, WhiteNoise reads the source folders at each request and lets nothing be cached.
WHITENOISE_IMMUTABLE_FILE_TEST = None if DEBUG else f"^{STATIC_URL}"
