from config.data_folder import stored_secret_key
from config.settings.environment import env

SECRET_KEY: str = env.str("PIPEYARD_SECRET_KEY", default="") or stored_secret_key()
ALLOWED_HOSTS: list[str] = env.list("PIPEYARD_HOSTS", default=["*"])

# How many proxies stand in front of the site. With 0, X-Forwarded-For is ignored.
TRUSTED_PROXIES: int = env.int("PIPEYARD_PROXIES", default=0)

DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
