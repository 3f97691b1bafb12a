"""Times as people and spreadsheets write them. Whatever could mean two moments is refused."""

import re
from contextlib import suppress
from datetime import MAXYEAR, UTC, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ...index.errors import InvalidInput
from ..client.inputs import describe
from ..errors import BadSettings
from ..fields import ISO

NUMBER = re.compile(r"[-+]?\d+(\.\d+)?([eE][-+]?\d+)?")
ROUNDED = re.compile(r"\d[.,]\d{1,8}E\+\d+")
DAY_OR_MONTH = re.compile(r"(0?[1-9]|1[0-2])[-/.](0?[1-9]|1[0-2])[-/.]\d")
RUN_TOGETHER = re.compile(r"(19|20)\d{10}")
# A spreadsheet counts days from 1900, and those would all pass for the first day of 1970.
MOST_DAYS = 80_000
# Where strptime and spreadsheets put a time that has none.
NO_YEAR = 1900


class Clock:
    def __init__(self, zone: str | None = None, spelling: str | None = None) -> None:
        self._spelling = spelling
        # strptime matches these, and then ignores them.
        if spelling and ("%Z" in spelling or ("%p" in spelling) != ("%I" in spelling)):
            raise BadSettings("in --date-format, %I and %p go together, and a zone is %z, not %Z")
        try:
            self._zone = ZoneInfo(zone) if zone else None
        except ZoneInfoNotFoundError, ValueError, OSError:
            raise BadSettings(f"{zone!r} is no time zone; name one like Europe/Paris") from None

    def read(self, text: str) -> datetime:
        time = self._parsed(text)
        if not NO_YEAR < time.year < MAXYEAR:
            raise InvalidInput(f"{text!r} falls in the year {time.year}; give its whole date")
        if time.tzinfo:
            return time
        if self._zone is None:
            raise InvalidInput(f"{text!r} has no zone; add one, or pass --timezone Europe/Paris")
        early, late = (time.replace(tzinfo=self._zone, fold=fold) for fold in (0, 1))
        if early.utcoffset() != late.utcoffset():
            raise InvalidInput(f"{text!r} is ambiguous, as the clocks changed then; add its offset")
        return early.astimezone(UTC)

    def _parsed(self, text: str) -> datetime:
        if self._spelling:
            try:
                return datetime.strptime(text, self._spelling)  # noqa: DTZ007
            except ValueError, re.error:
                raise InvalidInput(f"{text!r} does not fit --date-format") from None
        if ROUNDED.fullmatch(text):
            raise InvalidInput(f"a spreadsheet rounded {text!r}; save the column as text")
        if NUMBER.fullmatch(text) and not RUN_TOGETHER.fullmatch(text):
            if float(text) < MOST_DAYS:
                raise InvalidInput(
                    f"{text!r} is ambiguous: a spreadsheet's count of days, or Unix seconds; "
                    "write it as 2027-01-31T09:30:00Z"
                )
            time = describe({"captured_at": text}).captured_at
            assert time is not None
            return time
        if ISO.fullmatch(written := re.sub(r" ?(UTC|GMT)$", "Z", text.upper())):
            with suppress(ValueError):
                return datetime.fromisoformat(written)
        fault = "is not a time like 2027-01-31T09:30:00Z"
        if DAY_OR_MONTH.match(text):
            fault = "is ambiguous: the day or the month may come first"
        raise InvalidInput(
            f"{text!r} {fault}; say how to read it, as in --date-format '%d/%m/%Y %H:%M'"
        )
