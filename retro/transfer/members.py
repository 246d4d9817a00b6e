"""One file on its way in or out: of a zip, of a folder, or on its own."""

from datetime import datetime
from typing import NamedTuple

from retro.transfer.catalog import own_name


class Member(NamedTuple):
    name: str
    data: bytes
    modified: datetime
    # Within the zip.
    folder: str = ""

    def identified(self) -> "Member":
        """Under the name of the file that it is a copy of, if it is one."""
        name = own_name(self.name, self.data)
        # Old totals are read with the files from their folder, and a copy must not hide one.
        return self if name == self.name else self._replace(name=name, folder=self.name)
