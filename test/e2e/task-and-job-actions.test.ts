import type { Item } from "@standup/shared/model/status.ts";
import { beforeAll, expect, test } from "vitest";
import type { KanbanBoard } from "../records/kanban-board.ts";
import { ago } from "../records/time.ts";
import { describeWithHermes } from "../rig/e2e.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";

const at = ago({ days: 2 });

describeWithHermes("settling tasks and jobs through real Hermes", ({ startRig }) => {
  let rig: HermesRig;
  let board: KanbanBoard;
  beforeAll(async () => {
    rig = await startRig({ profiles: ["ops", "coder"] });
    await rig.installPlugins();
    await rig.hermes("default", "kanban", "boards", "create", "site");
    await rig.hermes("default", "kanban", "--board=site", "list");
    board = rig.home.board("site");
  });

  const json = async (...args: string[]) => JSON.parse(await rig.startCli(...args, "--json").output());
  const set = (id: string, fields: string) =>
    board.transact((db) => db.prepare(`UPDATE tasks SET ${fields} WHERE id = ?`).run(id));
  const comments = (id: string) =>
    board.transact((db) => db.prepare("SELECT author, body FROM task_comments WHERE task_id = ?").raw().all(id));
  const newTask = (assignee = "ops") => board.create({ assignee, at, body: "As written" });

  test("a second question, which Hermes sends to triage, is answered like the first", async () => {
    const id = newTask();
    board.block(id, { reason: "Which region?" });
    board.unblock(id);
    board.block(id, { reason: "Should it be public?" });
    expect(board.task(id).status).toBe("triage");
    await json("act", id, "reply", "--text=--no, keep it 'private'");
    expect(board.task(id)).toMatchObject({ status: "ready", body: "As written" });
    expect(comments(id)).toEqual([["user", "--no, keep it 'private'"]]);
  });

  test("a worker that blocked for a review is approved and unblocked", async () => {
    const id = newTask();
    board.block(id, { reason: "review-required: see my comment" });
    await json("act", id, "approve");
    expect([board.task(id).status, comments(id)]).toEqual(["ready", [["user", "UNBLOCK: Approved."]]]);
  });

  test("a task in the review column is sent back to its author, or approved and done", async ({ skip }) => {
    skip(
      !(await rig.hermes("default", "kanban", "--help")).includes("reopen-review"),
      "This release has no review column.",
    );
    const id = newTask();
    board.requestReview(id, { summary: "Three pages changed", reviewer: "a-person" });
    await json("act", id, "request-changes", "--text", "Four, please");
    expect(board.task(id)).toMatchObject({ status: "ready", assignee: "ops" });
    board.requestReview(id, { summary: "Four pages changed", reviewer: "a-person" });
    await json("act", id, "approve");
    expect(await json("show", id)).toMatchObject({ code: "done", evidence: "Approved by you. Four pages changed" });
  });

  test("a stuck task is retried, reassigned or archived", async () => {
    const [gaveUp, heldBack, lost, misspelt, unwanted] = [newTask(), newTask(), newTask(), newTask("codr"), newTask()];
    board.giveUp(gaveUp, { at });
    set(heldBack, "last_failure_error = 'HTTP 403'");
    board.addEvent(heldBack, "respawn_guarded", { reason: "blocker_auth" });
    for (const id of [lost, unwanted]) board.claim(id, { at });

    await json("act", gaveUp, "reassign", "--agent", "coder", "--text=-p Use the mirror\n--tui");
    await json("act", heldBack, "retry");
    await json("act", lost, "retry");
    await json("act", misspelt, "reassign", "--agent", "coder");
    await json("act", unwanted, "archive");
    expect([gaveUp, heldBack, lost, misspelt, unwanted].map((id) => board.task(id))).toMatchObject([
      { status: "ready", assignee: "coder" },
      { status: "ready", last_failure_error: null },
      { status: "ready" },
      { status: "ready", assignee: "coder" },
      { status: "archived" },
    ]);
    expect(comments(gaveUp)).toEqual([["user", "UNBLOCK: -p Use the mirror\n--tui"]]);
    expect((await json("status")).attention).toEqual([]);
  });

  test("a failing job is run again, leaves the list when it works, and can be paused", async () => {
    const script = (body: string) => rig.home.write("profiles/ops/scripts/check.sh", body);
    script("echo 'disk full' >&2; exit 1");
    await rig.hermes(
      "ops",
      "cron",
      "create",
      "every 1h",
      "--name=Check",
      "--script=check.sh",
      "--no-agent",
      "--deliver=local",
    );
    const jobId = rig.home.cron("ops").jobs()[0]?.id ?? "";
    const codeNow = async () => (await json("show", jobId)).code;
    await json("act", jobId, "run");
    await expect.poll(codeNow).toBe("job-failing");
    script("sleep 1; echo 'Disk at 40%'");
    await expect(json("act", jobId, "run")).rejects.toThrow("a moment ago");
    expect(rig.home.cron("ops").job(jobId).repeat).toMatchObject({ completed: 1 });
    await expect.poll(() => json("act", jobId, "run"), { interval: 2000, timeout: 30_000 }).toBeTruthy();
    await expect.poll(codeNow).toBe("job-scheduled");
    await json("act", jobId, "pause");
    expect(rig.home.cron("ops").job(jobId).state).toBe("paused");
  });

  test("a pause is lifted from its item", async ({ skip }) => {
    skip(!(await rig.hermes("default", "--help")).includes("Emergency stop"), "This release cannot be paused.");
    for (const profile of ["default", "ops"]) {
      await rig.hermes(profile, "pause");
      const pauses = async () => (await json("status")).attention.filter(({ code }: Item) => code === "paused");
      const [{ id, agent }] = await pauses();
      await json("act", id, "resume");
      expect([agent, await pauses()]).toEqual([profile, []]);
    }
  });

  test("a one-off job that failed is listed, and can be run again if Hermes has kept it", async () => {
    rig.home.write("profiles/coder/scripts/send.sh", "echo 'no such invoice' >&2; exit 1");
    await rig.hermes(
      "coder",
      "cron",
      "create",
      "2099-01-01T09:00",
      "--name=Send",
      "--script=send.sh",
      "--no-agent",
      "--deliver=local",
    );
    const jobId = rig.home.cron("coder").jobs()[0]?.id ?? "";
    rig.home.cron("coder").updateJob(jobId, { next_run_at: new Date().toISOString() });
    await rig.hermes("coder", "cron", "tick");
    expect((await json("status")).attention).toMatchObject([
      { title: "Send", evidence: expect.stringContaining("no such invoice") },
    ]);
    const isKept = rig.home.cron("coder").jobs().length > 0;
    expect((await json("show", jobId)).actions.includes("run")).toBe(isKept);
    if (!isKept) return;
    rig.home.write("profiles/coder/scripts/send.sh", "echo 'Sent'");
    await json("act", jobId, "run");
    await expect.poll(async () => (await json("status")).attention).toEqual([]);
  });
});
