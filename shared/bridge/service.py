"""Keeps one Node process running and passes requests to it. The wire format is in transport.ts.

Threads own the pipes, so any event loop can ask and a full pipe never blocks the dashboard.
"""

import asyncio
import contextlib
import itertools
import json
import logging
import queue
import subprocess
import threading
import time

from . import program

HUNG_SECONDS = 12  # Longer than a write may wait for the store.
STOP_SECONDS = 0.5
BACK_OFF_SECONDS = (0, 0.5, 1, 2, 5, 10)

Reply = tuple[int, bytes]


def refusal(status: int, message: str) -> Reply:
    return status, json.dumps({"error": message}).encode()


def _settle(future: asyncio.Future[Reply], reply: Reply) -> None:
    def set_result() -> None:
        if not future.done():
            future.set_result(reply)

    with contextlib.suppress(RuntimeError):  # The asker's loop has closed.
        future.get_loop().call_soon_threadsafe(set_result)


class Run:
    """One life of the Node process."""

    def __init__(self) -> None:
        self.outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.waiting: dict[int, asyncio.Future[Reply]] = {}
        self.ended = threading.Event()
        self.failure: Reply | None = None
        self.process: subprocess.Popen[bytes] | None = None
        self.answered = False
        self.heard_at = time.monotonic()

    async def ask(self, number: int, request: dict[str, object]) -> Reply:
        if not self.waiting:
            self.heard_at = time.monotonic()
        future: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self.waiting[number] = future
        try:
            if self.failure:
                return self.failure
            self.outbox.put(json.dumps({"id": number, **request}).encode() + b"\n")
            return await future
        finally:
            del self.waiting[number]

    def live(self) -> None:
        try:
            process = self.process = program.start("service.cjs")
        except OSError as error:
            self.failure = refusal(503, str(error))
        else:
            for job in (self._write, self._watch):
                threading.Thread(target=job, args=(process,), daemon=True).start()
            with contextlib.suppress(ValueError, TypeError):  # The output ended, or is not ours.
                self._read(process)
            process.kill()
            self._fail(f"stopped (exit {process.wait()})")
        assert self.failure
        self.outbox.put(None)
        for future in self.waiting.copy().values():
            _settle(future, self.failure)
        self.ended.set()

    def stop(self) -> None:
        self.outbox.put(None)  # Closes stdin, on which Node exits.
        if not self.ended.wait(STOP_SECONDS) and self.process:
            self.process.kill()

    def _fail(self, cause: str) -> None:
        message = f"The hermes-standup service {cause} and will restart. Still down? {program.remedy('doctor')}"
        self.failure = self.failure or refusal(503, message)

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with process.stdout as pipe:
            while True:
                number, status, length = json.loads(pipe.readline())
                body = pipe.read(length)
                if len(body) < length:
                    return
                self.heard_at = time.monotonic()
                if future := self.waiting.get(number):
                    self.answered = True
                    _settle(future, (status, body))
                elif number == 0 and body:
                    self.failure = (status, body)

    def _write(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        with contextlib.suppress(OSError), process.stdin as pipe:
            while line := self.outbox.get():
                pipe.write(line)
                pipe.flush()

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        while not self.ended.wait(1):
            if self.waiting and time.monotonic() - self.heard_at > HUNG_SECONDS:
                self._fail(f"was silent for {HUNG_SECONDS} s")
                process.kill()


class Service:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._numbers = itertools.count(1)
        self._run: Run | None = None

    def start(self) -> Run:
        with self._lock:
            if self._run is None:
                self._run = Run()
                threading.Thread(target=self._keep_running, args=(self._run,), daemon=True).start()
            return self._run

    def stop(self) -> None:
        with self._lock:
            run, self._run = self._run, None
        if run:
            run.stop()

    async def ask(self, request: dict[str, object]) -> Reply:
        return await self.start().ask(next(self._numbers), request)

    def _keep_running(self, run: Run) -> None:
        failures, logged = 0, None
        while True:
            run.live()
            if self._run is run and run.failure and run.failure != logged:
                logged = run.failure
                logging.getLogger("hermes-standup").warning(json.loads(logged[1])["error"])
            failures = 0 if run.answered else min(failures + 1, len(BACK_OFF_SECONDS) - 1)
            time.sleep(BACK_OFF_SECONDS[failures])
            with self._lock:
                if self._run is not run:
                    return
                run = self._run = Run()


service = Service()
