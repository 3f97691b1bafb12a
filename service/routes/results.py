"""The JSON of a search or of embeddings, one result at a time, so that they need not pile up."""

from collections.abc import AsyncIterator

from fastapi import Response
from fastapi.responses import StreamingResponse

from ..responses import Answer, SearchResponse


async def respond(model: str, results: AsyncIterator[Answer], *, stream: bool = False) -> Response:
    """Unless it is streamed, the answer is whole before it starts, so an error gets its status."""

    async def pieces() -> AsyncIterator[bytes]:
        yield SearchResponse(model=model, results=[]).model_dump_json().encode().removesuffix(b"]}")
        comma = b""
        async for result in results:
            yield comma + result.model_dump_json().encode()
            comma = b","
        yield b"]}"

    if stream:
        return StreamingResponse(pieces(), media_type="application/json")
    return Response(b"".join([piece async for piece in pieces()]), media_type="application/json")
