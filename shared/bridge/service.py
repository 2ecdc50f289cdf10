"""Keeps one Node process running and passes requests to it. The wire format is in transport.ts.

Threads own the pipes, so any event loop can ask and a full pipe never blocks the dashboard.
"""

import asyncio
import contextlib
import itertools
import json
import logging
import queue
import signal
import threading
import time
from concurrent.futures import Future
from typing import IO

from . import program

HUNG_SECONDS = 12  # Longer than a write may wait for the store.
STOP_SECONDS = 2
BACK_OFF_SECONDS = (0, 0.5, 1, 2, 5, 10)
# Not for a short run: with any such flag, Node takes 10 ms longer to start.
MEMORY_FLAGS = ("--max-old-space-size=1024", "--max-semi-space-size=2", "--v8-pool-size=1")

Reply = tuple[int, bytes]

_stopped = threading.Event()
_server: object = None


def refusal(status: int, message: str) -> Reply:
    return status, json.dumps({"error": message}).encode()


def _is_stopping() -> bool:
    # Uvicorn waits for open requests before it ends the lifespan, but its server knows sooner.
    return _stopped.is_set() or getattr(_server, "should_exit", False)


class Run:
    """One life of the Node process."""

    def __init__(self) -> None:
        self.numbers = itertools.count(1)
        self.outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.waiting: dict[int, Future[Reply]] = {}
        self.failure: Reply | None = None
        self.answered = False
        self.heard_at = time.monotonic()

    async def ask(self, request: dict[str, str]) -> Reply:
        if not self.waiting:
            self.heard_at = time.monotonic()
        number = next(self.numbers)
        future = self.waiting[number] = Future()
        future.set_running_or_notify_cancel()  # An asker who leaves must not cancel it under the reader.
        if self.failure:
            return self.failure
        self.outbox.put(json.dumps({"id": number, **request}).encode() + b"\n")
        return await asyncio.wrap_future(future)

    def live(self) -> Reply:
        """Returns why it ended, which is also the answer to every request still open."""
        try:
            cause = f"The hermes-standup service {self._serve()}. If it stays down: {program.remedy('doctor')}"
        except OSError as error:
            cause = str(error)
        failure = self.failure = self.failure or refusal(503, cause)
        for future in self.waiting.copy().values():
            future.set_result(failure)
        return failure

    def _serve(self) -> str:
        process = program.start("service.cjs", *MEMORY_FLAGS)
        reader = threading.Thread(target=self._read, args=(process.stdout,), daemon=True)
        reader.start()
        threading.Thread(target=self._write, args=(process.stdin,), daemon=True).start()
        hung = False
        while reader.is_alive() and not hung and not _is_stopping():
            reader.join(0.25)
            hung = bool(self.waiting) and time.monotonic() - self.heard_at > HUNG_SECONDS
        self.outbox.put(None)  # Closes stdin, on which Node finishes its writes and exits.
        reader.join(0 if hung else STOP_SECONDS)
        program.kill(process)
        reader.join()
        code = process.wait()
        return f"was silent for {HUNG_SECONDS} s" if hung else f"stopped (exit {code})"

    def _read(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(ValueError, TypeError), pipe:  # The output ended, or is not ours.
            while True:
                number, status, length = json.loads(pipe.readline())
                if len(body := pipe.read(length)) < length:
                    return
                self.heard_at = time.monotonic()
                if future := self.waiting.pop(number, None):
                    self.answered = True
                    future.set_result((status, body))
                elif number == 0 and body:
                    self.failure = (status, body)

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while line := self.outbox.get():
                pipe.write(line)
                pipe.flush()


def _keep_running() -> None:
    global _run
    failures, logged = 0, None
    while (failure := _run.live()) and not _is_stopping():
        if failure != logged:
            logged = failure
            logging.getLogger("hermes-standup").warning(json.loads(failure[1])["error"])
        failures = 0 if _run.answered else min(failures + 1, len(BACK_OFF_SECONDS) - 1)
        if _stopped.wait(BACK_OFF_SECONDS[failures]):
            return
        _run = Run()


_run = Run()
_keeper = threading.Thread(target=_keep_running, daemon=True)
_starting = threading.Lock()


def start() -> Run:
    global _server
    with _starting:
        if _keeper.ident is None:
            # Uvicorn's signal handler leads to its server only now: later releases of Hermes wrap it once they are up.
            _server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
            _keeper.start()
    return _run


def stop() -> None:
    _stopped.set()
    _keeper.join(STOP_SECONDS + 1)
