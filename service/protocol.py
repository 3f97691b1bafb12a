"""uvicorn's HTTP, with a problem document for what never reaches the application."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .errors import MalformedBody
from .problems import MEDIA_TYPE, problem

FAULT = "the request is not HTTP, or its URL is over 64 KiB; send long fields in the body"


class Protocol(HttpToolsProtocol):
    def send_400_response(self, msg: str) -> None:
        body = problem(MalformedBody(FAULT)).model_dump_json()
        headers = f"content-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}\r\nconnection: close"
        self.transport.write(f"HTTP/1.1 400 Bad Request\r\n{headers}\r\n\r\n{body}".encode())
        self.transport.close()
