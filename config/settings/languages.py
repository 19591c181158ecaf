from pathlib import Path

USE_I18N = True
LANGUAGE_CODE = "en-gb"
LANGUAGES = [(LANGUAGE_CODE, "English")]
LOCALE_PATHS = [str(Path(__file__).parents[2] / "frontend" / "locale")]
