"""Sending a JSON object of any size in little memory.

A value that is an iterator becomes an array, read as it is sent.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from rest_framework.utils.encoders import JSONEncoder

PIECE = 256 * 1024

_encode = JSONEncoder(
    ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",", ":")
).encode


class PartlyEncoded(NamedTuple):
    """An object in such an array, whose last members are JSON text already."""

    values: dict[str, Any]
    members: str

    def text(self) -> str:
        return f"{_encode(self.values)[:-1]}{',' if self.values else ''}{self.members}}}"

    def decoded(self) -> dict[str, Any]:
        return {**self.values, **json.loads(f"{{{self.members}}}")}


def in_memory(data: Mapping[str, Any]) -> dict[str, Any]:
    """The object that would be sent, as plain values."""
    return {
        name: [each.decoded() if isinstance(each, PartlyEncoded) else each for each in value]
        if isinstance(value, Iterator)
        else value
        for name, value in data.items()
    }


def streamed(request: HttpRequest, data: Mapping[str, Any]) -> HttpResponseBase:
    """One that fits in a piece is sent whole, so that it has a length and can fail cleanly."""
    pieces = _pieces(_texts(data))
    first = list(islice(pieces, 2))
    if len(first) == 1:
        return HttpResponse(first[0], content_type="application/json")
    body: Iterator[bytes] = chain(first, pieces)
    headers = {"Content-Type": "application/json"}
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        body, headers["Content-Encoding"] = _compressed(body), "gzip"
    return StreamingHttpResponse(body, headers=headers)


def _texts(data: Mapping[str, Any]) -> Iterator[str]:
    yield "{"
    for index, (name, value) in enumerate(data.items()):
        yield f"{',' if index else ''}{_encode(name)}:"
        if isinstance(value, Iterator):
            yield from _array(value)
        else:
            yield _encode(value)
    yield "}"


def _array(items: Iterator[Any]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield "," if index else ""
        yield item.text() if isinstance(item, PartlyEncoded) else _encode(item)
    yield "]"


def _pieces(texts: Iterator[str]) -> Iterator[bytes]:
    piece = bytearray()
    for text in texts:
        piece += text.encode()
        if len(piece) >= PIECE:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)


def _compressed(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """At the quickest level. The middleware's would take longer than all the rest."""
    packer = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=16 + zlib.MAX_WBITS)
    yield from map(packer.compress, pieces)
    yield packer.flush()
