"""From a request's headers to its key."""

import hmac
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from starlette.datastructures import Headers

from ..index.database import OUTAGES
from ..index.keys import Key, Keys
from .decoding import run_on
from .errors import Unauthorized

LOOKUPS = 32
ADMINISTRATOR, NOBODY = Key("administrator", ["admin"]), Key("no-key", ["admin"])


class Keyring:
    """Stored keys are looked up for each request, so a revocation holds at once, everywhere."""

    def __init__(self, keys: Keys, administrators: str | None, *, loopback: bool) -> None:
        self._keys, self._administrators = keys, administrators
        self.keyless = loopback and administrators is None and not keys.exist()
        self._scrapers: dict[str, Key] = {}
        # Every request comes here, and the way to FastAPI's threads costs more than the query.
        self._threads = ThreadPoolExecutor(LOOKUPS, "keys")

    async def find(self, headers: Headers, *, scraping: bool) -> Key:
        """An outage is when the metrics matter most, so whoever had them before still does."""
        scheme, _, secret = headers.get("authorization", "").partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        try:
            key = await self._find(secret)
        except OUTAGES:
            if scraping and (known := NOBODY if self.keyless else self._scrapers.get(secret)):
                return known
            raise
        if key is None:
            self._scrapers.pop(secret, None)
            raise Unauthorized(
                "the key is wrong or revoked"
                if secret
                else "send the key in a header, as `Authorization: Bearer KEY`"
            )
        if scraping and not self.keyless:
            self._scrapers[secret] = key
        return key

    async def _find(self, secret: str) -> Key | None:
        if self.keyless:
            if not await run_on(self._threads, self._keys.exist):
                return NOBODY
            self.keyless = False
        if not secret:
            return None
        if hmac.compare_digest(secret.encode(), (self._administrators or "").encode()):
            return ADMINISTRATOR
        return await run_on(self._threads, partial(self._keys.find, secret))
