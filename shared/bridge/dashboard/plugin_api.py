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
bridge = importlib.import_module(f"{PACKAGE}.service")


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    bridge.service.start()
    try:
        yield
    finally:
        bridge.service.stop()


router = APIRouter(lifespan=lifespan)


async def _read_body(request: Request) -> bytearray | None:
    body = bytearray()
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return None
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            return None
    return body


@router.api_route("/{route:path}", methods=["GET", "POST"], include_in_schema=False)
async def forward(request: Request) -> Response:
    body = await _read_body(request) if request.method == "POST" else b""
    if body is None:
        status, reply = bridge.refusal(413, "The request is larger than 1 MiB. Send less text.")
    else:
        status, reply = await bridge.service.ask(
            {
                "method": request.method,
                "plugin": FOLDER.name,
                "route": quote(request.path_params["route"]),
                "query": request.scope["query_string"].decode(errors="replace"),
                "type": request.headers.get("content-type", ""),
                "body": body.decode(errors="replace"),
            }
        )
    return Response(reply, status, {"cache-control": "no-store"}, "application/json")
