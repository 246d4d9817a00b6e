"""The envelope around every binary file, and the named fields inside most. See docs/formats.md."""

import struct
import zlib
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from retro.storage.store import DamagedError, NewerVersionError

T = TypeVar("T")

VERSION = 1
_HEADER = struct.Struct("<8sHI")
_CHECKSUM_BYTES = 4
_MOST_INFLATED_BYTES = 8_000_000


class Format(NamedTuple, Generic[T]):
    """One of the player's files. `parse` raises ValueError or struct.error on nonsense."""

    name: str
    magic: bytes
    default: T
    parse: Callable[[bytes], T]
    dump: Callable[[T], bytes]
    lock: str = "RETRO.LCK"

    def encode(self, value: T) -> bytes:
        body = self.dump(value)
        data = _HEADER.pack(self.magic, VERSION, len(body)) + body
        return data + zlib.crc32(data).to_bytes(_CHECKSUM_BYTES, "little")

    def decode(self, data: bytes) -> T:
        """Raises DamagedError or NewerVersionError."""
        if not self.magic.startswith(data[: len(self.magic)]):
            raise DamagedError("is not in this program's format")
        checked, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
        # The checksum comes first, so that a flipped bit can't pass for a newer version.
        if len(checked) < _HEADER.size or zlib.crc32(checked) != int.from_bytes(checksum, "little"):
            raise DamagedError("is damaged")
        _, version, length = _HEADER.unpack_from(checked)
        if version > VERSION:
            raise NewerVersionError
        if version != VERSION or length != len(checked) - _HEADER.size:
            raise DamagedError("is damaged")
        try:
            return self.parse(checked[_HEADER.size :])
        except (ValueError, struct.error):
            raise DamagedError("holds the wrong data") from None


class Fields(dict[str, bytes]):
    """Named values. Readers pass over the names that they don't know, and writers keep them."""

    @classmethod
    def parse(cls, body: bytes) -> "Fields":
        fields, at = cls(), 0
        while at < len(body):
            name, size = struct.unpack_from(f"<{body[at]}sI", body, at + 1)
            at += 1 + len(name) + 4
            (fields[name.decode("ascii")],) = struct.unpack_from(f"{size}s", body, at)
            at += size
        return fields

    def dump(self) -> bytes:
        return b"".join(
            struct.pack(f"<B{len(name)}sI", len(name), name.encode("ascii"), len(value)) + value
            for name, value in self.items()
        )

    def updated(self, **values: bytes | str | int | Iterable[int]) -> "Fields":
        return Fields(self | {name: _packed(value) for name, value in values.items()})

    def text(self, name: str) -> str:
        return self.get(name, b"").decode("utf-8")

    def numbers(self, name: str) -> tuple[int, ...]:
        value = self.get(name, b"")
        return struct.unpack(f"<{len(value) // 4}i", value)

    def number(self, name: str, allowed: range = range(2**31)) -> int:
        (value,) = self.numbers(name) if name in self else (allowed.start,)
        require(value in allowed)
        return value

    def flag(self, name: str) -> bool:
        return bool(self.number(name, range(2)))

    def rows(self, name: str, width: int) -> list[tuple[int, ...]]:
        return list(zip(*[iter(self.numbers(name))] * width, strict=True))


def _packed(value: bytes | str | int | Iterable[int]) -> bytes:
    if isinstance(value, bytes):
        return value
    if isinstance(value, str):
        return value.encode("utf-8")
    numbers = (value,) if isinstance(value, int) else tuple(value)
    return struct.pack(f"<{len(numbers)}i", *numbers)


def inflated(data: bytes) -> bytes:
    """The opposite of `zlib.compress`. Raises ValueError, also for what would be far too large."""
    inflater = zlib.decompressobj()
    try:
        whole = inflater.decompress(data, _MOST_INFLATED_BYTES)
    except zlib.error as error:
        raise ValueError(str(error)) from None
    require(inflater.eof)
    return whole


def require(sensible: bool) -> None:
    if not sensible:
        raise ValueError("a stored value is out of range")


def fingerprint(*parts: object) -> int:
    """A number that identifies a game or an event."""
    return zlib.crc32(repr(parts).encode()) >> 1
