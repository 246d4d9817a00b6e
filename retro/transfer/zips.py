"""The player's files as one zip."""

import io
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from retro.storage.names import is_player_file, may_be_a_copy
from retro.storage.store import MAX_FILE_BYTES, DamagedError
from retro.transfer.members import Member

# Packed or unpacked. It is more than a browser's storage can hold.
MAX_ZIP_BYTES = 8_000_000
MOST_MEMBERS = 10_000
_DIRECTORY_ENTRY = b"PK\x01\x02"
_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800
_FIRST_DATE, _LAST_DATE = datetime(1980, 1, 1), datetime(2107, 12, 31)
# What zipfile lets through when the bytes make no sense, besides its own error.
_NONSENSE = (zlib.error, struct.error, EOFError, NotImplementedError, OverflowError, ValueError)


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or name.endswith(".ZIP")


def is_importable(path: str) -> bool:
    """Whether a file of a zip or a folder is named as a player's files are."""
    name = _without_folder(path)
    return is_player_file(name) or may_be_a_copy(name)


def pack(members: Iterable[Member]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data, modified, _ in members:
            entry = ZipInfo(name, min(max(modified, _FIRST_DATE), _LAST_DATE).timetuple()[:6])
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return packed.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[tuple[ZipFile, list[ZipInfo]]]:
    """The zip and its files. A Mac adds a hidden entry beside each, which is no file."""
    too_many = DamagedError(f"has over {MOST_MEMBERS:,} files")
    if len(data) > MAX_ZIP_BYTES:
        raise DamagedError(f"is over {MAX_ZIP_BYTES // 10**6} MB")
    if data.count(_DIRECTORY_ENTRY) > 3 * MOST_MEMBERS:  # Even listing them would take seconds.
        raise too_many
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            listed = (entry for entry in archive.infolist() if "__MACOSX" not in entry.filename)
            entries = [entry for entry in listed if not entry.filename.endswith("/")]
            if len(entries) > MOST_MEMBERS:
                raise too_many
            yield archive, entries
    except (BadZipFile, *_NONSENSE):
        raise DamagedError("is damaged or incomplete, or is not a zip") from None


def names_in(data: bytes) -> list[str]:
    """Of all its files, with their folders. Raises DamagedError."""
    with _opened(data) as (_, entries):
        return [entry.filename for entry in entries]


def unpack(data: bytes) -> list[Member]:
    """The members that are named as a player's files are, from any folder. Raises DamagedError."""
    with _opened(data) as (archive, entries):
        named = ((_plain_name(entry), entry) for entry in entries)
        ours = [(n, entry) for n, entry in named if is_importable(n)]
        if sum(entry.file_size for _, entry in ours) > MAX_ZIP_BYTES:
            raise DamagedError(f"would unpack to over {MAX_ZIP_BYTES // 10**6} MB")
        return [_member(archive, entry, name) for name, entry in ours]


def _plain_name(entry: ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and accents apart from their letters."""
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return _without_folder(name)


def _without_folder(path: str) -> str:
    return normalize("NFC", path).replace("\\", "/").rpartition("/")[2].upper()


def _member(archive: ZipFile, entry: ZipInfo, name: str) -> Member:
    if entry.flag_bits & _HAS_PASSWORD:
        raise DamagedError("has a password. Zip the files again without one")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise DamagedError("is packed in an unusual way. Zip the files again as a plain zip")
    if entry.file_size > MAX_FILE_BYTES:
        raise DamagedError(f"holds {name}, which is over 1 MB")
    with archive.open(entry) as member:
        # With no limit, a member that understates its size would be inflated whole.
        data = member.read(entry.file_size + 1)
    modified = _FIRST_DATE
    with suppress(ValueError):  # Some programs leave the date as zeros.
        modified = datetime(*entry.date_time)
    return Member(name, data, modified, entry.filename.replace("\\", "/").rpartition("/")[0])
