import type { Goal } from "@standup/goals-page/model/goal.ts";
import { expect, test } from "vitest";
import { describeWithHermes, startRig } from "../rig/e2e.ts";

/** Chats that end on a question, and that Hermes's own compressor then compacts. The key says what happens next. */
const CHATS = `
import time
from hermes_cli import goals
from hermes_state import SessionDB
from run_agent import AIAgent

db = SessionDB()
# A judge that has the blocked verdict gives it for a question. That verdict came before this field.
verdict = "blocked" if hasattr(goals.GoalState, "waiting_on_delegations") else "done"
goals.judge_goal = lambda *_, **__: (verdict, "The agent needs the user to choose a plan.", False, None, False)

for chat in args["chats"]:
    db.create_session(chat, "cli")
    history = []

    def add(role, content):
        history.append({"role": role, "content": content})
        db.append_message(chat, role, content)

    manager = goals.GoalManager(chat)
    manager.set(chat)
    for turn in range(40):
        add("user", "yes" if turn % 2 else f"Compare plan {turn}.")
        add("assistant", f"Plan {turn} has these terms. " * 300)
    manager.evaluate_after_turn("Which plan?")
    if chat == "reply-then-compaction":
        add("user", "The cheaper one.")
        add("assistant", "Ordered.")
    if chat == "reply-that-sets-off-the-compaction":
        # Hermes compacts before it saves the turn's message.
        history.append({"role": "user", "content": "The cheaper one."})
    if chat == "compaction-that-reinserts-the-last-prompt":
        add("user", "Order one.")
        for step in range(40):
            add("assistant", f"Step {step} is done. " * 300)
        manager.resume()
        manager.evaluate_after_turn("Which plan?")

    agent = AIAgent(
        model="stub", provider="custom", base_url=args["url"], api_key="stub", session_id=chat, session_db=db,
        quiet_mode=True, skip_context_files=True, skip_memory=True, enabled_toolsets=[],
    )
    agent.compression_in_place = args["inPlace"]
    agent.context_compressor._generate_summary = lambda *_, **__: agent.context_compressor._with_summary_prefix("Plans.")
    agent._todo_store.write([{"id": "1", "content": "Order a plan", "status": "pending"}])
    kept, _ = agent._compress_context(history, "", force=True)
    assert len(kept) < len(history), "nothing was compacted"
    assert (agent.session_id == chat) == args["inPlace"]
    if chat == "compaction-then-the-same-words":
        db.append_message(agent.session_id, "user", "yes", timestamp=time.time() + 30)
`;

const REPLIED = {
  "compaction-only": false,
  "compaction-that-reinserts-the-last-prompt": false,
  "reply-then-compaction": true,
  "reply-that-sets-off-the-compaction": true,
  "compaction-then-the-same-words": true,
};

describeWithHermes("replies across Hermes's real compaction", () => {
  test.each([
    ["in place", true],
    ["into a child chat", false],
  ])("compacted %s, only the user's own message counts", async (_, inPlace) => {
    const rig = await startRig();
    await rig.python("default", CHATS, { chats: Object.keys(REPLIED), inPlace, url: `${rig.model.origin}/v1` });
    const { goals } = JSON.parse(await rig.startCli("goals", "--cleared", "--json").output());
    expect(goals).toHaveLength(Object.keys(REPLIED).length);
    expect(Object.fromEntries(goals.map((goal: Goal) => [goal.objective, goal.repliedAt !== null]))).toEqual(REPLIED);
    for (const { objective, group, sessionId } of goals) {
      expect(group).toBe("waiting");
      expect(sessionId === objective).toBe(inPlace);
    }
  });
});
