import environ

from config.data_folder import data_folder

env = environ.Env()

DATA_FOLDER = data_folder()
DEBUG: bool = env.bool("PIPEYARD_DEBUG", default=False)
DATABASE_URL: str = env.str("DATABASE_URL", default="")
REDIS_URL: str = env.str("REDIS_URL", default="")
