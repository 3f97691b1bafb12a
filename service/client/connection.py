"""One request to the service: its key, its retries, and its answer or its error."""

import os
import random
import time
import uuid
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import httpx
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from ..errors import BadSettings
from ..responses import Problem
from ..settings import Settings, is_loopback
from .errors import ClientError
from .keywords import plain

DEFAULT_URL = f"http://{Settings.host}:{Settings.port}"
CONNECT_SECONDS = 10
# The service closes an idle connection after five seconds, and a request must not race that.
IDLE_SECONDS = 2

_adapter = cache(TypeAdapter)


class Connection:
    def __init__(
        self, url: str | None, key: str | Path | None, timeout: float, patience: float
    ) -> None:
        address = _address(url or os.environ.get("HPM_URL") or DEFAULT_URL)
        self._name, self._patience = str(address.copy_with(userinfo=b"")), patience
        self._http = httpx.Client(
            base_url=address,
            headers={"Authorization": f"Bearer {secret}"} if (secret := _secret(key)) else {},
            timeout=httpx.Timeout(timeout, connect=CONNECT_SECONDS),
            limits=httpx.Limits(keepalive_expiry=IDLE_SECONDS),
            trust_env=not is_loopback(address.host),  # Else crops would detour through a proxy.
        )

    def get[Schema](self, schema: type[Schema], path: str, **fields: object) -> Schema:
        query = {name: value for name, value in plain(fields).items() if value is not None}
        return self._parsed(schema, self.send("GET", path, params=query))

    def ask[Schema](self, schema: type[Schema], path: str, fields: Mapping[str, object]) -> Schema:
        """A POST that changes nothing."""
        return self._parsed(schema, self.send("POST", path, fields))

    def write[Schema](
        self, schema: type[Schema], method: str, path: str, fields: Mapping[str, object] = {}
    ) -> Schema:
        """Every try carries the same key, by which the service knows what it has already done."""
        once = {"Idempotency-Key": uuid.uuid4().hex}
        return self._parsed(schema, self.send(method, path, fields, headers=once))

    def send(
        self,
        method: str,
        path: str,
        fields: Mapping[str, object] = {},
        *,
        params: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] = {},
    ) -> bytes:
        body = to_json(plain(fields)) if fields else None
        headers = {**headers, "Content-Type": "application/json"} if body else headers
        request = self._http.build_request(
            method, path, params=params, content=body, headers=headers
        )
        deadline = time.monotonic() + self._patience
        while (response := self._try(request)).status_code == httpx.codes.SERVICE_UNAVAILABLE:
            asked = response.headers.get("Retry-After", "")
            # Callers that were refused together should not come back together.
            pause = (int(asked) if asked.isdecimal() else 1) + random.uniform(0, 0.5)
            if time.monotonic() + pause > deadline:
                break
            time.sleep(pause)
        if response.is_success:
            return response.content
        try:
            raise ClientError.of(Problem.model_validate_json(response.content))
        except ValidationError:
            what = f"answered {response.status_code} {response.reason_phrase}"
            detail = f"{self._name} {what}, and not as hpm-reid does; check the URL and any proxy"
            raise ClientError("unreachable", detail, response.status_code) from None

    def close(self) -> None:
        self._http.close()

    def _try(self, request: httpx.Request) -> httpx.Response:
        try:
            return self._http.send(request)
        except (httpx.ReadTimeout, httpx.WriteTimeout) as error:
            raise ClientError(
                "unreachable",
                f"{self._name} was reached, but timed out after {self._http.timeout.read:g} s; "
                "it may be overloaded, so try again, or give the client a longer `timeout`",
            ) from error
        except httpx.RequestError as error:
            raise ClientError(
                "unreachable",
                f"no answer from {self._name} ({str(error) or type(error).__name__}); "
                "start `hpm-reid serve`, or check the URL",
            ) from error

    def _parsed[Schema](self, schema: type[Schema], body: bytes) -> Schema:
        try:
            answer: Schema = _adapter(schema).validate_json(body or b"null")  # type: ignore[arg-type]
        except ValidationError:  # Its text would quote the answer, and with it names.
            detail = f"{self._name} is not this release of hpm-reid; check the URL, or upgrade"
            raise ClientError("unreachable", detail) from None
        return answer


def _address(url: str) -> httpx.URL:
    advice = f"the service's URL must look like {DEFAULT_URL}"
    try:
        address = httpx.URL(url if "://" in url else f"http://{url}")
    except httpx.InvalidURL:
        raise ClientError(BadSettings.code, advice) from None
    if address.scheme not in ("http", "https") or not address.host or address.query:
        raise ClientError(BadSettings.code, advice)
    return address


def _secret(key: str | Path | None) -> str | None:
    file = os.environ.get("HPM_API_KEY_FILE")
    key = key or os.environ.get("HPM_API_KEY") or (Path(file) if file else None)
    try:
        return (
            Settings(api_key_file=key) if isinstance(key, Path) else Settings(api_key=key)
        ).key()
    except (BadSettings, OSError) as error:
        raise ClientError(BadSettings.code, str(error)) from None
