import { copyFileSync, renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import type { KanbanBoard } from "../../records/kanban-board.ts";
import { ago, now } from "../../records/time.ts";
import { feedRig, titles } from "./feed-rig.ts";

const REGION = "Which region should the bucket be in?";

/** A running task of the profile `coder`, on a Feed that has finished its import. */
function running(slug = "default") {
  const rig = feedRig();
  rig.home.profile("coder");
  rig.collect();
  const board = rig.home.board(slug);
  const id = board.create({ title: "Make the bucket", assignee: "coder" });
  board.claim(id);
  return { ...rig, board, id };
}

function finish(board: KanbanBoard, title: string, at = now()): string {
  const id = board.create({ title, at });
  board.complete(id, { summary: "Done.", at });
  return id;
}

test("a completed task has its whole summary and its worker's chat", async () => {
  const { board, id, cards } = running();
  const summary = `First line.\n\n${"More detail. ".repeat(60)}The end.`;
  board.complete(id, { summary, workerSessionId: "chat-1" });
  expect(await cards()).toMatchObject([
    { source: "kanban", outcome: "success", agent: "coder", body: summary, sessionId: "chat-1", unread: true },
  ]);
});

test.each([
  [REGION, "needs_input", "Question", REGION],
  [REGION, null, "Question", REGION],
  ["review-required: the diff is ready", null, "Review requested", "the diff is ready"],
] as const)("%s (kind %s) needs you", async (reason, kind, label, body) => {
  const { board, id, cards } = running();
  board.block(id, { reason, kind });
  expect(await cards()).toMatchObject([{ outcome: "needs-you", label, body, question: { taskId: id } }]);
});

test("a review that is given to no profile needs you", async () => {
  const { board, id, cards } = running();
  board.requestReview(id, { summary: "Ready.\nSee the diff.", reviewer: "editor" });
  expect(await cards()).toMatchObject([{ outcome: "needs-you", agent: "coder", body: "Ready.\nSee the diff." }]);
});

test("an unreachable judge and a loop without a question do not need you", async () => {
  const { board, id, cards } = running();
  board.block(id, { reason: "The goal judge could not be reached.", kind: "needs_input" });
  board.unblock(id);
  board.block(id, { reason: null, kind: "needs_input" });
  const blocked = { outcome: "failure", label: "Blocked", question: null };
  expect(await cards()).toMatchObject([blocked, blocked]);
});

test("two crashes on a second board are one failure, and a dependency is nothing", async () => {
  const { board, id, cards } = running("ops");
  board.crash(id);
  expect(await cards()).toMatchObject([{ label: "Worker crashed", note: "1 failed attempt so far." }]);
  board.giveUp(id, { error: "out of memory" });
  board.transact((db) => db.exec("UPDATE tasks SET assignee = 'someone-else'"));
  board.block(board.create(), { reason: "Waits for the bucket", kind: "dependency" });
  board.addEvent(board.create(), "blocked", { reason: "Waits for the bucket", kind: "dependency" });
  expect(await cards()).toMatchObject([
    { outcome: "failure", label: "Gave up", agent: "coder", body: "out of memory", note: "After 2 failed attempts." },
  ]);
});

test("a second question is a new unread card", async () => {
  const { board, id, cards, call } = running();
  board.block(id, { reason: REGION, kind: "needs_input" });
  await cards();
  await call("feed/read-all", {});
  board.unblock(id);
  board.block(id, { reason: "Should it be public?", kind: "needs_input" });
  await expect.poll(cards).toMatchObject([
    { outcome: "needs-you", body: "Should it be public?", unread: true, question: { board: "default" } },
    { body: REGION, unread: false, question: null },
  ]);
});

test("exits without completing are one story, also across the requeue that follows gave_up", async () => {
  const { board, id, cards } = running();
  const violateAgain = () => [board.claim(id), board.violateProtocol(id)];
  board.violateProtocol(id);
  expect(await cards()).toMatchObject([{ outcome: "failure", body: expect.stringMatching(/^The work is not done/) }]);
  violateAgain();
  violateAgain();
  expect(await cards()).toMatchObject([{ label: "Gave up" }]);

  board.transact((db) => db.exec("UPDATE tasks SET status = 'ready'"));
  board.addEvent(id, "promoted");
  expect(await cards()).toMatchObject([
    { outcome: "failure", body: expect.stringContaining("queued it again"), note: "3 failed attempts so far." },
  ]);
  violateAgain();
  expect(await cards()).toMatchObject([{ outcome: "failure", label: "Gave up", note: "After 4 failed attempts." }]);
});

test("an outside lane shows under its name with no chat", async () => {
  const { home, cards } = feedRig();
  home.board().complete(home.board().create({ assignee: "codex-lane" }), { summary: "Done.", workerSessionId: "x" });
  expect(await cards()).toMatchObject([{ agent: "codex-lane", sessionId: null, canChat: false }]);
});

test("a retry that succeeds takes over the card of its timeout, with the thumb", async () => {
  const { board, id, cards, call } = running();
  board.timeOut(id);
  const [first] = await cards();
  expect(first).toMatchObject({ outcome: "failure", label: "Timed out" });
  await call(`feed/cards/${first?.id}/reaction`, { reaction: "down" });
  board.claim(id);
  board.complete(id, { summary: "Made." });
  expect(await cards()).toMatchObject([
    { id: first?.id, outcome: "success", note: "After 1 failed attempt.", reaction: "down", unread: true },
  ]);
  expect(await cards({ q: "elapsed" })).toEqual([]);
});

test("pruned events and deleted tasks lose and double nothing", async () => {
  const { board, id, cards } = running();
  board.crash(id);
  board.complete(id, { summary: "Made." });
  const last = finish(board, "Deleted");
  await cards();
  board.transact((db) => db.exec("DELETE FROM task_events WHERE kind = 'crashed'"));
  board.delete(last);
  finish(board, "Later");
  expect(titles(await cards())).toEqual(["Later", "Deleted", "Make the bucket"]);
});

test("a replaced board is read from its start", async () => {
  const { home, cards } = feedRig();
  for (const title of ["A", "B"]) finish(home.board(), title);
  await cards();
  const { path } = home.board();
  for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
  for (const title of ["C", "D", "E"]) finish(home.board(), title);
  expect(titles(await cards())).toEqual(["E", "D", "C", "B", "A"]);
});

test("a board restored from a backup may end the same task another way", async () => {
  const { home, cards } = feedRig();
  const board = home.board("default", { journalMode: "delete" });
  const id = board.create();
  copyFileSync(board.path, `${board.path}.backup`);
  board.complete(id, { summary: "Done.", at: ago({ hours: 1 }) });
  await cards();
  copyFileSync(`${board.path}.backup`, board.path);
  board.block(id, { reason: REGION });
  expect(await cards()).toMatchObject([{ outcome: "needs-you" }, { outcome: "success" }]);
});

test("a long history is imported read, a corrupt board is named, and an excluded agent is left out", async () => {
  const { home, cards, collect } = feedRig();
  home.write("kanban/boards/bad/kanban.db", "not a database ".repeat(50));
  home.write("standup/config.yaml", "agents: {exclude: [private]}");
  const board = home.board("ops");
  const at = ago({ hours: 2 });
  board.transact(() => Array.from({ length: 120 }, (_, index) => finish(board, `Task ${index}`, at)));
  board.complete(board.create({ assignee: "private" }), { summary: "Private." });
  const imported = await cards();
  expect(titles(imported)).toEqual(Array.from({ length: 120 }, (_, index) => `Task ${119 - index}`));
  expect(imported.filter(({ unread }) => unread)).toEqual([]);
  expect(collect()).toEqual([expect.stringContaining("bad/kanban.db cannot be read")]);
});

test("a review needs you only once the agent that should take it has not, and its changes make a card", async () => {
  let waited = 0;
  const { home, cards } = feedRig({ now: () => Date.now() + waited });
  home.profile("editor");
  await cards();
  const board = home.board();
  const id = board.create();
  board.claim(id);
  board.requestReview(id, { summary: "Ready.", reviewer: "editor" });
  expect(await cards()).toMatchObject([{ outcome: "info", label: "Sent for review", question: null }]);
  waited = 3_600_000;
  expect(await cards()).toMatchObject([{ outcome: "needs-you", unread: true, question: { taskId: id } }]);

  board.transact((db) => db.exec("UPDATE tasks SET status = 'ready'"));
  board.addEvent(id, "changes_requested", { reason: "Add a test." });
  expect(await cards()).toMatchObject([{ label: "Changes requested", body: "Add a test." }, { outcome: "info" }]);
});

test("a card shows a task's summary and a result that differs from it", async () => {
  const { board, id, cards } = running();
  board.complete(id, { summary: "Ran the checks.", result: "CHECK_FAILED" });
  expect((await cards())[0]?.body).toMatch(/Ran the checks.*CHECK_FAILED/s);
});

test("the tasks of a profile that is included again get their cards", async () => {
  const { home, board, id, cards } = running();
  home.write("standup/config.yaml", "agents: {exclude: [coder]}");
  board.complete(id, { summary: "Made." });
  finish(board, "Other");
  expect(titles(await cards())).toEqual(["Other"]);
  home.write("standup/config.yaml", "");
  expect(titles(await cards()).sort()).toEqual(["Make the bucket", "Other"]);
});

test("a missing board is named, and a question after its restore is told though its event id is a lower one", async () => {
  const { home, cards, collect } = feedRig();
  const board = home.board("default", { journalMode: "delete" });
  const id = board.create();
  const at = ago({ hours: 1 });
  board.claim(id, { at });
  board.crash(id, { at });
  copyFileSync(board.path, `${board.path}.backup`);
  board.claim(id, { at });
  board.giveUp(id, { at });
  await cards();
  rmSync(board.path);
  expect(collect()).toEqual([expect.stringContaining("kanban.db is missing")]);
  renameSync(`${board.path}.backup`, board.path);
  board.block(id, { reason: REGION });
  expect(await cards()).toMatchObject([{ outcome: "needs-you", body: REGION, question: { taskId: id } }]);
});

test("an idea's task that leaves other tasks open is a success only once they have ended", async () => {
  const { home, cards, call } = feedRig();
  const board = home.board();
  const id = board.create({ title: "Move the site", idempotency_key: "standup:idea:i_1:work:a" });
  const child = board.create({ title: "Change the DNS", parents: [id] });
  board.complete(id, { summary: "Split in two." });
  expect(await cards()).toMatchObject([{ outcome: "info", label: "Idea goes on in other tasks" }]);
  await call("feed/read-all", {});
  board.comment(child, { body: "Any news?" });
  expect(await cards()).toMatchObject([{ outcome: "info", unread: false }]);

  board.archive(child);
  const done = await cards();
  expect(done).toMatchObject([{ outcome: "success", label: "Idea done", unread: true }]);
  board.create({ title: "A later follow-up", parents: [id] });
  board.addEvent(id, "promoted");
  expect(await cards()).toEqual(done);
});
