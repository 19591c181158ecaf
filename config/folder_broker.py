"""Kombu's filesystem broker, changed so that a reader never sees half a message."""

import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads


class Channel(filesystem.Channel):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.control_folder.mkdir(parents=True, exist_ok=True)

    # The two base classes give the message different names.
    def _put(self, queue: str, message: Any, **kwargs: Any) -> None:  # type: ignore[override]
        name = f"{time.time_ns()}_{uuid.uuid4().hex}"
        draft = Path(self.data_folder_out, f"{name}.draft")
        draft.write_text(dumps(message))
        draft.rename(draft.with_name(f"{name}.{queue}.msg"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for message in sorted(Path(self.data_folder_in).glob(f"*.{queue}.msg")):
            try:
                content = message.read_bytes()
                message.unlink()
                return loads(content)
            except (FileNotFoundError, ValueError):
                continue  # Another worker took it, or a power cut left it empty.
        raise Empty

    def get_table(self, exchange: str) -> list[Any]:
        # Kombu rewrites its file of bindings in place too. Each queue here has an exchange
        # of its own name, so there is nothing to store.
        return [(exchange, "", exchange)]

    def _queue_bind(self, *args: Any) -> None:
        pass


class Transport(filesystem.Transport):
    Channel = Channel
