"""The OpenAPI document. `forms` reads the requests, so FastAPI must be told what they hold."""

from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from . import requests
from .fields import Strict
from .problems import MEDIA_TYPE
from .requests import CropsRequest, Description
from .responses import Problem

REFERENCE = "#/components/schemas/{model}"
FILE = {"type": "string", "format": "binary"}
UNSEEN: tuple[type[BaseModel], ...] = (
    Problem,
    requests.CropsRequest,
    requests.EmbeddingsRequest,
    requests.SearchRequest,
    requests.EraseRequest,
    requests.NewGallery,
)


def query(schema: type[Strict]) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes its fields in the query."""
    parameters = [
        {"name": name, "in": "query", "description": field.pop("description", ""), "schema": field}
        for name, field in _text_fields(schema).items()
    ]
    return {"parameters": parameters}


def body(schema: type[Strict]) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes a body."""
    content = {"application/json": {"schema": {"$ref": REFERENCE.format(model=schema.__name__)}}}
    if not issubclass(schema, CropsRequest):
        return {"requestBody": {"required": True, "content": content}}
    fields = {"image": {"type": "array", "items": FILE}} | _text_fields(Description, schema)
    form: dict[str, Any] = {"type": "object", "required": ["image"], "properties": fields}
    forms = {"multipart/form-data": {"schema": form}} | content | {"image/*": {"schema": FILE}}
    description = "With an image as the whole body, the other fields go in the query."
    return {"requestBody": {"required": True, "description": description, "content": forms}}


def complete(app: FastAPI) -> dict[str, Any]:
    """FastAPI's document, with the requests' schemas, the problems and the key."""
    document = FastAPI.openapi(app)
    _, schemas = models_json_schema(
        [(schema, "validation") for schema in UNSEEN], ref_template=REFERENCE
    )
    components = document["components"]
    components["schemas"] |= schemas["$defs"]
    components["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"key": []}, {}]
    problem = {"schema": {"$ref": REFERENCE.format(model=Problem.__name__)}}
    for path in document["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = {
                "description": "An error",
                "content": {MEDIA_TYPE: problem},
            }
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)
    return document


def _text_fields(*schemas: type[Strict]) -> dict[str, Any]:
    """The fields as a form or a query spells them: none is null, and an object is its JSON."""
    fields = {}
    for schema in schemas:
        for name, field in schema.model_json_schema()["properties"].items():
            kind = field.get("anyOf", [field])[0]
            if kind.get("type", "object") == "object":
                kind = {"type": "string"}
            # Without an empty example, the docs page would fill in the word "string" and send it.
            example = {"example": ""} if kind["type"] == "string" and "default" not in kind else {}
            fields[name] = kind | example | {"description": field.get("description", "")}
    fields.pop("crops", None)
    return fields
