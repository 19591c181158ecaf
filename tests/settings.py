"""The site's settings, with a data folder that lasts for one test run."""

import atexit
import os
import shutil
import tempfile
from contextlib import ExitStack

from config.data_folder import prepare_data_folder
from tests import services

_folder = os.environ["PIPEYARD_DATA"] = tempfile.mkdtemp(prefix="pipeyard-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
prepare_data_folder()

# Tests empty the cache, so they never use services that the environment names.
os.environ.update(DATABASE_URL="", REDIS_URL="", PIPEYARD_PRODUCTION="")
if services.WANTED:
    _stack = ExitStack()
    atexit.register(_stack.close)
    os.environ.update(_stack.enter_context(services.running_services()).env)

from config.settings import *  # noqa: E402

STATIC_ROOT.mkdir(parents=True)

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, since a database in memory does not lock between threads as the real one does.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}

# Tests play like the scripts that they are. Those of fair play turn it on.
FAIR_PLAY = False

CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
