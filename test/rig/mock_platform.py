"""A chat platform for a real gateway. It reads messages from inbox.jsonl, and appends what it sends to outbox.jsonl."""

import asyncio
import json
import uuid
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


def register(ctx: Any) -> None:
    ctx.register_platform("mockchat", "Mockchat", _adapter, lambda: True, allow_all_env="MOCKCHAT_ALLOW_ALL_USERS")


def _adapter(config: Any) -> Any:
    from gateway.config import Platform
    from gateway.platforms import base

    try:
        from gateway.platforms.event import MessageEvent, MessageType
    except ImportError:
        MessageEvent, MessageType = base.MessageEvent, base.MessageType

    class MockAdapter(base.BasePlatformAdapter):
        reading: asyncio.Task[None] | None = None

        async def connect(self, *, is_reconnect: bool = False) -> bool:
            if (FOLDER / "refusal").exists():
                self._set_fatal_error("refused", (FOLDER / "refusal").read_text("utf-8"), retryable=False)
                return False
            self.reading = asyncio.create_task(self.read_inbox((FOLDER / "inbox.jsonl").stat().st_size))
            self._mark_connected()
            return True

        async def disconnect(self) -> None:
            if self.reading:
                self.reading.cancel()
            self._mark_disconnected()

        async def read_inbox(self, start: int) -> None:
            with (FOLDER / "inbox.jsonl").open("rb") as inbox:
                inbox.seek(start)
                while True:
                    for line in inbox.readlines():
                        await self.receive(**json.loads(line))
                    await asyncio.sleep(0.05)

        async def receive(self, text: str, chat: str, sender: str, thread: str | None = None) -> None:
            source = self.build_source(
                chat_id=chat,
                chat_name=chat,
                chat_type="group" if thread else "dm",
                user_id=sender,
                user_name=sender,
                thread_id=thread,
            )
            kind = MessageType.COMMAND if text.startswith("/") else MessageType.TEXT
            event = MessageEvent(text=text, message_type=kind, source=source, message_id=uuid.uuid4().hex)
            await self.handle_message(event)

        async def send(self, chat_id: str, content: str, reply_to: Any = None, metadata: Any = None) -> Any:
            sent = {"chat": chat_id, "thread": (metadata or {}).get("thread_id"), "text": content}
            with (FOLDER / "outbox.jsonl").open("a", encoding="utf-8") as outbox:
                outbox.write(json.dumps(sent) + "\n")
            return base.SendResult(success=True, message_id=uuid.uuid4().hex)

        async def get_chat_info(self, chat_id: str) -> dict[str, str]:
            return {"name": chat_id, "type": "dm"}

    return MockAdapter(config, Platform("mockchat"))
