"""The dashboard's side of a plugin: forwards every route to the Node service."""

import importlib
import importlib.util
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

FOLDER = Path(__file__).parent.parent
PACKAGE = "hermes_standup_bridge"
MAX_BODY_BYTES = 1024 * 1024

# Hermes loads this file outside any package. The first plugin lends its folder to all three, so they share one Node.
if PACKAGE not in sys.modules:
    spec = importlib.util.spec_from_file_location(PACKAGE, FOLDER / "__init__.py")
    assert spec
    sys.modules[PACKAGE] = importlib.util.module_from_spec(spec)
service = importlib.import_module(f"{PACKAGE}.service")


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    service.start()
    yield
    service.stop()


router = APIRouter(lifespan=lifespan)


@router.api_route("/{route:path}", methods=["GET", "POST"], include_in_schema=False)
async def forward(request: Request) -> Response:
    body = bytearray()
    if request.method == "POST":
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                return _respond(*service.refusal(413, "The request is larger than 1 MiB. Send less text."))
    message = {
        "method": request.method,
        "plugin": FOLDER.name,
        "route": quote(request.path_params["route"]),
        "query": request.scope["query_string"].decode(errors="replace"),
        "type": request.headers.get("content-type", ""),
        "body": body.decode(errors="replace"),
    }
    return _respond(*await service.start().ask(message))


def _respond(status: int, body: bytes) -> Response:
    return Response(body, status, {"cache-control": "no-store"}, "application/json")
