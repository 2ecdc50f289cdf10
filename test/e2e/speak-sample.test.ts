import type { Status } from "@standup/shared/model/status.ts";
import { expect, test } from "vitest";
import { describeWithHermes, startRig } from "../rig/e2e.ts";
import { deskOf } from "../rig/speaking.ts";
import { AGENTS } from "../sample/agents.ts";
import { SAMPLE_SCRIPTS } from "../sample/model-script.ts";
import { writeSampleTeam } from "../sample/team.ts";

describeWithHermes("the sample team", () => {
  test("each goal and chat that is listed is settled by its main action", async () => {
    const rig = await startRig({ profiles: Object.keys(AGENTS) });
    writeSampleTeam(rig.home);
    rig.model.script(...SAMPLE_SCRIPTS);
    await rig.installPlugins();
    const desk = deskOf(rig, "default");
    async function listed() {
      const { needsYou, attention }: Status = JSON.parse(await rig.startCli("status", "--json").output());
      return [...needsYou, ...attention].filter(({ source }) => source === "goal" || source === "chat");
    }

    async function settleAll() {
      const items = await listed();
      for (const { id, title, actions } of items) {
        const [main = ""] = actions;
        expect(await desk.act(id, main, main === "reply" ? "Yes, the first one." : undefined), title).toMatchObject({
          ok: true,
        });
      }
      await desk.runnersEnded();
      return items;
    }

    // A message that a failing provider left unanswered is listed by itself once that provider answers again.
    const items = [...(await settleAll()), ...(await settleAll())];
    expect(new Set(items.map(({ source, actions }) => `${source} ${actions[0]}`))).toEqual(
      new Set(["goal reply", "goal continue", "chat reply", "chat continue"]),
    );
    expect(await listed()).toEqual([]);
    for (const { id, title, source } of items) {
      const { code, details } = await desk.show(id);
      expect([code, details.said.at(-1)?.text], title).toEqual([
        source === "goal" ? "goal-done" : "chat-settled",
        expect.stringContaining("it is finished"),
      ]);
    }
  }, 480_000);
});
