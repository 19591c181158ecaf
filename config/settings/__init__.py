"""Settings, one file per concern. Loading them reads the environment and writes nothing."""

from config.settings.accounts import *
from config.settings.api import *
from config.settings.celery import *
from config.settings.core import *
from config.settings.daily import *
from config.settings.languages import *
from config.settings.logs import *
from config.settings.security import *
from config.settings.services import *
from config.settings.static import *
