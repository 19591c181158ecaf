from config import wsgi
from config.serving.gateway import Gateway

application = Gateway(wsgi.application)
