"""A plugin that keeps its gateway on loopback. It refuses any other address, and notes it in refused.txt."""

import socket
import sys
from pathlib import Path
from typing import Any

LOOPBACK = (None, "localhost", "127.0.0.1", "::1", b"localhost", b"127.0.0.1")
REFUSED = Path(__file__).with_name("refused.txt")


def register(_: object) -> None:
    from plugins.platforms.telegram import telegram_network

    # No setting stops Hermes 0.19 from looking up fallback addresses, and the adapter has imported this by name.
    telegram_network.discover_fallback_ips.__code__ = _no_addresses.__code__
    sys.addaudithook(_refuse_other_hosts)
    REFUSED.touch()


async def _no_addresses() -> list[str]:
    return []


def _refuse_other_hosts(event: str, args: tuple[Any, ...]) -> None:
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    elif event in ("socket.connect", "socket.sendto") and args[0].family in (socket.AF_INET, socket.AF_INET6):
        host = args[1][0]
    else:
        return
    if host not in LOOPBACK:
        with REFUSED.open("a") as refused:
            refused.write(f"{host}\n")
        raise OSError(f"{host} is not on loopback")
