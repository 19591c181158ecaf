"""Uvicorn's protocols, which would wait for a client for ever and take headers of any size."""

from asyncio import TimerHandle, Transport

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# In the middle of a request, or of reading an answer.
STALL_SECONDS = 20.0
# For a request that keeps trickling in.
REQUEST_SECONDS = 120.0
# Between requests. Caddy keeps a connection for two minutes, and should be the one to close it.
IDLE_SECONDS = 130
# All of a request that is not its body.
HEAD_BYTES = 128 * 1024
# One message on a socket. A page sends anything longer as a request.
MESSAGE_BYTES = 32 * 1024
# What may wait here for a socket's reader, beyond what the system holds.
UNREAD_BYTES = 256 * 1024


class ImpatientHttp(HttpToolsProtocol):
    """It hangs up without an answer, which a page takes for a lost signal, and tries again."""

    _reading: TimerHandle | None = None
    _writing: TimerHandle | None = None
    _request_due: float | None = None
    _head_bytes = 0
    _is_in_head = False

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_client(STALL_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        _cancel(self._reading)
        _cancel(self._writing)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")
        if self._request_due is not None:
            self._wait_for_client(min(STALL_SECONDS, self._request_due - self.loop.time()))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._request_due, self._is_in_head = self.loop.time() + REQUEST_SECONDS, True

    def on_header(self, name: bytes, value: bytes) -> None:
        # Trailers come this way too, and would follow what our proxy said in X-Forwarded-For.
        if self._is_in_head:
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._is_in_head = False
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._request_due, self._head_bytes = None, 0
        _cancel(self._reading)
        self._wait_if_idle()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait_if_idle()

    def handle_websocket_upgrade(self) -> None:
        # The socket keeps its own time from here on.
        self._request_due = None
        _cancel(self._reading)
        _cancel(self._writing)
        super().handle_websocket_upgrade()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._writing = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        _cancel(self._writing)
        super().resume_writing()

    def _wait_if_idle(self) -> None:
        if self._request_due is None and self.cycle and self.cycle.response_complete:
            self._wait_for_client(IDLE_SECONDS)

    def _wait_for_client(self, seconds: float) -> None:
        _cancel(self._reading)
        self._reading = self.loop.call_later(seconds, self.transport.abort)


class ImpatientSocket(WebSocketsSansIOProtocol):
    """It drops a reader that falls behind, so sending never waits. Pings find a silent one."""

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(UNREAD_BYTES)

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing would wait for the reader to take what is left.
        self.transport.abort()


def _cancel(timer: TimerHandle | None) -> None:
    if timer:
        timer.cancel()
