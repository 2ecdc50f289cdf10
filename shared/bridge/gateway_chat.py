"""One chat of the gateway that this runs in, and Hermes's own ways to act on it. Nothing here sends a command."""

import asyncio
import contextlib
import time
from collections.abc import Coroutine
from typing import Any

from gateway import run as gateway
from gateway.platforms import base
from hermes_cli.config import load_config
from hermes_cli.goals import GoalManager
from tools import approval, clarify_gateway

CALL_SECONDS = 15
TURN_START_SECONDS = 5


class Refusal(Exception):
    """Its text is a code that door.ts puts into words."""


def _require(condition: object, code: str) -> None:
    if not condition:
        raise Refusal(code)


def _is_permitted(plugin: str) -> bool:
    """Later releases check this themselves, but only for a message."""
    with contextlib.suppress(KeyError, TypeError):
        return load_config()["plugins"]["entries"][plugin]["allow_gateway_injection"] is True
    return False


class GatewayChat:
    def __init__(self, ctx: Any, session_id: str) -> None:
        _require(_is_permitted(ctx.manifest.name), "not-permitted")
        runner = gateway._gateway_runner_ref()
        _require(getattr(runner, "_running", False), "not-ready")
        _require(not runner._draining and not runner._startup_restore_in_progress, "not-ready")
        entry = runner.session_store.lookup_by_session_id(session_id)
        _require(entry and entry.origin, "not-here")
        self.ctx, self.runner, self.entry, self.key = ctx, runner, entry, entry.session_key
        self.can_inject = hasattr(runner, "_schedule_plugin_message_injection")
        if self.can_inject:
            self.source = runner._restored_source(entry)
            self.adapter = runner._delivery_adapter_for(self.source)
            authorized = runner._is_user_authorized_for_source(self.source, allow_adapter_delegation=False)
        else:
            self.source = entry.origin
            self.adapter = runner._adapter_for_source(self.source)
            authorized = runner._is_user_authorized(self.source)
        _require(self.adapter, "disconnected")
        _require(authorized, "unauthorized")

    def obey(self, order: dict[str, Any]) -> dict[str, object]:
        match order["do"]:
            case "say":
                self._say(order["text"], order["echo"], order["resume"])
                return {"unjudged": self._streams_past_judge()}
            case "answer":
                self._answer(order["questionId"], order["text"], order["echo"])
            case "pause" | "clear":
                self._stop_goal(order["do"], order["echo"])
            case "look" if question := self._question():
                return {"question": {"id": question.clarify_id, "text": question.question}}
        return {}

    def _on_loop(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(
            asyncio.wait_for(work, CALL_SECONDS), self.runner._gateway_loop
        ).result()

    async def _send(self, text: str) -> Any:
        thread = self.runner._thread_metadata_for_source(self.source)
        return await self.adapter.send(self.source.chat_id, text, metadata=thread)

    def _echo(self, text: str | None) -> bool:
        """The thread would otherwise show an answer to words that nobody there has seen."""
        with contextlib.suppress(Exception):
            return not text or self._on_loop(self._send(text)).success
        return False

    def _question(self) -> Any:
        question = clarify_gateway.get_pending_for_session(self.key, include_choice_prompts=True)
        return None if question is None or question.event.is_set() else question

    def _turn_runs(self) -> bool:
        return self.key in self.runner._running_agents or self.key in self.adapter._active_sessions

    def _require_idle(self) -> None:
        """Whatever waits in a chat takes the next message as its answer."""
        _require(not approval.has_blocking_approval(self.key), "approval")
        _require(not self._question(), "question")
        _require(not self._turn_runs() and not self.runner._update_prompt_pending.get(self.key), "busy")

    def _say(self, text: str, echo: str, resume: bool) -> None:
        self._require_idle()
        if self.can_inject:
            from agent import estop

            _require(not estop.is_engaged(), "paused")  # `hermes pause` would let our message through.
        should_reset = getattr(self.runner.session_store, "_should_reset", lambda *_: None)
        _require(not self.entry.suspended and not should_reset(self.entry, self.source), "expired")
        _require(self._echo(echo), "disconnected")
        self._require_idle()
        if resume:
            GoalManager(self.entry.session_id).resume()
        if self.can_inject:
            _require(self.ctx.inject_message(text, session_key=self.key), "not-ready")
        else:
            pinned = {"gateway_session_id": self.entry.session_id}
            event = base.MessageEvent(text=text, source=self.source, internal=True, metadata=pinned)
            self._on_loop(self.adapter.handle_message(event))
        # The next order must find the chat busy, or a retry would deliver twice.
        deadline = time.monotonic() + TURN_START_SECONDS
        while not self._turn_runs() and time.monotonic() < deadline:
            time.sleep(0.02)

    def _streams_past_judge(self) -> bool:
        """Hermes 0.19 does not judge a turn whose answer it streamed."""
        if self.can_inject:
            return False
        from gateway.display_config import resolve_display_setting

        # As the gateway reads it: without the defaults, which turn streaming on for Telegram.
        chosen = resolve_display_setting(gateway._load_gateway_config(), self.source.platform.value, "streaming")
        streaming = self.runner.config.streaming
        return bool(streaming.enabled and streaming.transport != "off" if chosen is None else chosen)

    def _answer(self, question_id: str, text: str, echo: str | None) -> None:
        _require(getattr(self._question(), "clarify_id", None) == question_id, "no-question")
        self._echo(echo)
        _require(clarify_gateway.resolve_gateway_clarify(question_id, text), "no-question")

    def _stop_goal(self, step: str, echo: str) -> None:
        ordered_at = time.time()

        def again_if_overwritten(_: object) -> None:
            # A judge that was already at work saves the goal as it had read it.
            manager = GoalManager(self.entry.session_id)
            if manager.is_active() and manager.state.turns_used > 0 and manager.state.last_turn_at < ordered_at:
                getattr(manager, step)()

        async def follow_up() -> None:
            self.runner._clear_goal_pending_continuations(self.key, self.adapter)
            if turn := self.adapter._session_tasks.get(self.key):
                turn.add_done_callback(again_if_overwritten)
            await self._send(echo)

        getattr(GoalManager(self.entry.session_id), step)()
        # Not waited for: on Hermes 0.19 a judge holds up the whole loop.
        asyncio.run_coroutine_threadsafe(follow_up(), self.runner._gateway_loop)
