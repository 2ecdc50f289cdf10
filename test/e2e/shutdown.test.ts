import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pulse } from "@standup/shared/model/wire.ts";
import { expect, onTestFinished, test } from "vitest";
import { GOALS, IDEAS, installedRig, runningRig } from "../installed/installed-rig.ts";
import { servicesOf } from "../installed/service-process.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermes } from "../rig/e2e.ts";
import { descendantsOf, killTree, stillRunning } from "../rig/process-tree.ts";
import { until } from "../rig/until.ts";

const expectOpen = async (request: Promise<unknown>) =>
  expect(await Promise.race([request, sleep(300, "open")])).toBe("open");

async function expectCleanStop(dashboard: Dashboard): Promise<void> {
  const stopping = dashboard.stop();
  expect(await Promise.race([dashboard.program.exited, sleep(5000, "still running")])).toBeUndefined();
  expect(await stopping).toEqual({ leftovers: [] });
}

/** A dashboard whose first `hermes` command never ends. Later ones are real. */
async function withStuckHermes() {
  const rig = await installedRig();
  const bin = join(rig.home.dir, "stuck-hermes");
  const script = `[ -e "$0.ran" ] && exec "$REAL_HERMES" "$@"\necho $$ > "$0.ran"\nexec sleep 600`;
  writeFileSync(bin, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const dashboard = await Dashboard.start(rig, { env: { HERMES_BIN: bin, REAL_HERMES: rig.hermesInstall.bin } });
  async function stuckCommand(): Promise<number> {
    const pid = await until("hermes to run", () => existsSync(`${bin}.ran`) && readFileSync(`${bin}.ran`, "utf8"));
    const family = descendantsOf(dashboard.program.child.pid as number);
    onTestFinished(() => stillRunning(family).forEach(killTree));
    return Number(pid);
  }
  return { rig, dashboard, stuckCommand };
}

describeWithHermes("the dashboard stops within 5 s of SIGTERM, and leaves no process", () => {
  test("with long-polls just opened", async () => {
    const { dashboard } = await runningRig();
    const { token } = await dashboard.json<Pulse>("/api/plugins/feed/pulse");
    const polls = Promise.all([1, 2, 3].map(() => dashboard.fetch(`/api/plugins/feed/pulse?after=${token}`)));
    await expectOpen(polls);
    await expectCleanStop(dashboard);
    await polls;
  });

  test("with a request open on a hung service", async () => {
    const { dashboard, service } = await runningRig();
    process.kill(service, "SIGSTOP");
    const request = dashboard.fetch(GOALS);
    await expectOpen(request);
    await expectCleanStop(dashboard);
    expect((await request).status).toBe(503);
  });

  test("with an answer waiting on a hung `hermes`", async () => {
    const { rig, dashboard, stuckCommand } = await withStuckHermes();
    const board = rig.home.board();
    board.block(board.create({ title: "Pick one", assignee: "default" }), { reason: "Which?", kind: "needs_input" });
    const question = await until("the question", async () => {
      const { cards } = await dashboard.json<{ cards: { question: object | null }[] }>("/api/plugins/feed/cards");
      return cards[0]?.question;
    });
    const reply = dashboard.json("/api/plugins/feed/answer", { ...question, answer: "That one" }).catch(String);
    await stuckCommand();
    await expectCleanStop(dashboard);
    expect(await reply).toContain("gave 503");
  });
});

describeWithHermes("a hand-over cut short leaves no `hermes` command, and later makes one task", () => {
  const endings: Record<string, (dashboard: Dashboard) => unknown> = {
    "the dashboard stops": expectCleanStop,
    "the dashboard is killed": ({ program }) => program.child.kill("SIGKILL") && program.exited,
    "the service is killed": (dashboard) => process.kill(servicesOf(dashboard)[0] as number, "SIGKILL"),
  };
  test.each(Object.entries(endings))("when %s", async (_name, end) => {
    const { rig, dashboard, stuckCommand } = await withStuckHermes();
    const { id } = await dashboard.json<{ id: string }>(IDEAS, { text: "Tidy the logs" });
    await dashboard.json(`${IDEAS}/${id}/shape`, { agent: "default" });
    const command = await stuckCommand();
    await end(dashboard);
    await expect.poll(() => stillRunning([command])).toEqual([]);

    if (!dashboard.program.isRunning) await dashboard.start();
    await expect
      .poll(() => dashboard.json(`${IDEAS}/${id}`), { timeout: 90_000 })
      .toHaveProperty("task.id", expect.any(String));
    expect(JSON.parse(await rig.hermes("default", "kanban", "list", "--json"))).toHaveLength(1);
  });
});
