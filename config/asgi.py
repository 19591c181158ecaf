from django.conf import settings
from django.utils.module_loading import import_string

from config import wsgi
from config.serving.answers import Message, Send
from config.serving.gateway import Gateway, Receive

_gateway = Gateway(wsgi.application)
_sockets = import_string(settings.LIVE_SOCKETS)(_gateway)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    await (_sockets if scope["type"] == "websocket" else _gateway)(scope, receive, send)
