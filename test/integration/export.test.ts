import {
  appendFileSync,
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { wire } from "@standup/program/wiring.ts";
import { DAY, MINUTE } from "@standup/shared/model/time.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { exportNotes, keepNotesCurrent, lastKept } from "@standup/shared/standup/notes/export.ts";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { fakeDesk } from "../ideas/desk.ts";
import { standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
import { until } from "../rig/until.ts";

const seconds = (time: string) => Date.parse(time) / 1000;
const FIRST = "Days/Standup 2026-03-01.md";
const SECOND = "Days/Standup 2026-03-02.md";

/** A team in Tokyo whose `ops` completed a task just before and one just after midnight, long ago. */
async function vault() {
  const desk = await fakeDesk();
  const { home, board, env } = desk;
  home.write("config.yaml", "timezone: Asia/Tokyo\n");
  function complete(title: string, time: string, assignee = "ops"): void {
    const at = seconds(time);
    board.complete(board.create({ assignee, title, at: at - 60 }), { at, summary: `Did: ${title}` });
  }
  complete("Renew the lease", "2026-03-01T14:50Z");
  complete("Pay the plumber", "2026-03-01T15:10Z");
  const dir = join(home.dir, "My vault");
  mkdirSync(dir);
  const folder = join(dir, "hermes-standup");
  let ahead = 0;
  const logged: string[] = [];
  const options = { root: home.root, env, now: () => Date.now() + ahead, log: (line: string) => logged.push(line) };
  const core = wire(options, "command");
  onTestFinished(() => core.suite.store.close());
  const path = (name: string) => join(folder, name);
  const read = (name: string) => readFileSync(path(name), "utf8");
  const files = () =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(path(name)).isFile())
      .sort();
  return {
    ...desk,
    ...{ core, dir, folder, path, read, files, complete, logged },
    holding: (words: string) => files().filter((name) => read(name).includes(words)),
    edit: (name: string, change: (text: string) => string) => writeFileSync(path(name), change(read(name))),
    run: (to = dir) => catchUp(core).then(() => exportNotes(core, to)),
    keep: (goOn?: () => boolean) => catchUp(core).then(() => keepNotesCurrent(core, goOn)),
    setDir: (more = "") => home.write("standup/config.yaml", `exportDir: ${dir}\n${more}`),
    later: (time: number) => (ahead += time),
    async deleteCard(words: string): Promise<void> {
      const { cards } = await desk.call(`feed/cards?q=${words}`);
      await desk.call(`feed/cards/${cards[0].id}/delete`, {});
    },
    async finishIdea(title: string, summary = "All renewed."): Promise<string> {
      const { id, taskId } = await desk.started({ title });
      board.complete(taskId, { summary });
      await desk.tickUntil("the result", async () => (await desk.idea(id)).status === "done");
      return id;
    },
  };
}

const propertiesOf = (text: string) => parse(text.split("---\n")[1] ?? "");

test("there is a note for each day in the user's zone, agent and finished idea, and every link has its note", async () => {
  const { home, run, read, files, finishIdea, propose, holding } = await vault();
  const achieved = stopped.done("The audit is complete, and the response shows all 12 checks passing.");
  home.state("scout").addGoal({ goal: "Audit the books", last_turn_at: seconds("2026-03-02T03:00Z"), ...achieved });
  const id = await finishIdea("I can renew the domains");
  propose({ title: "I can sort the post" });
  await run();

  expect(files().filter((name) => !name.startsWith("Days"))).toEqual([
    ...["default", "ops", "scout"].map((name) => `Agents/Agent ${name}.md`),
    `Ideas/Idea ${id}.md`,
  ]);
  expect(read(FIRST)).toContain(
    "## [[Agent ops|ops]]\n\n- **Completed** 23:50 · Renew the lease – Did: Renew the lease",
  );
  expect(propertiesOf(read(SECOND))).toMatchObject({ date: "2026-03-02", achieved: 1, completed: 1, failed: 0 });
  expect(propertiesOf(read("Agents/Agent ops.md"))).toMatchObject({ agent: "ops", completed: 3 });
  expect(read(`Ideas/Idea ${id}.md`)).toMatch(/# I can renew the domains\n.*## Result\n\nAll renewed\./s);
  expect(holding("sort the post")).toEqual([]);
  const linked = files().flatMap((name) => [...read(name).matchAll(/\[\[([^|\]]+)/g)].map(([, note]) => `${note}.md`));
  expect(files().map((name) => basename(name))).toEqual(expect.arrayContaining(linked));
  expect(linked).toContain(`Idea ${id}.md`);
});

test("a day's cost is labelled when estimated, and absent when unknown", async () => {
  const { home, run, read } = await vault();
  const chat = (time: string) => ({ started_at: seconds(time), ended_at: seconds(time) + 60, input_tokens: 900 });
  home.state("ops").addSession({ ...chat("2026-03-01T03:00Z"), estimated_cost_usd: 1.25, cost_status: "estimated" });
  home.state("ops").addSession({ ...chat("2026-03-02T03:00Z"), estimated_cost_usd: null, cost_status: "unknown" });
  await run();
  expect(propertiesOf(read(FIRST))).toMatchObject({ cost_usd: 1.25, cost_estimated: true, cost_incomplete: false });
  expect(propertiesOf(read(SECOND))).not.toHaveProperty("cost_usd");
  expect(read(SECOND)).toContain("cost unknown");
});

test("an agent's words reach no file name and no front matter", async () => {
  const { run, read, files, complete, finishIdea, holding, dir } = await vault();
  const words = "../../PWNED: x\n---\ntags: [PWNED] ![[PWNED]] #PWNED <%PWNED%>";
  for (const lane of [words, "con", "Aux.", "aux."]) complete(words, "2026-03-01T10:00Z", lane);
  await finishIdea(`I can ${words.replaceAll("\n", " ")}`, `---\n${words}`);
  await run();
  expect(readdirSync(dir)).toEqual(["hermes-standup"]);
  expect(new Set(files().map((name) => name.toLowerCase())).size).toBe(files().length);
  expect(files().filter((name) => name.includes("~"))).toHaveLength(4);
  expect(holding("PWNED").length).toBeGreaterThan(5);
  for (const name of files()) {
    expect(name).toMatch(/^(Days\/Standup|Agents\/Agent|Ideas\/Idea) [~a-z\d_-]+\.md$/);
    expect(JSON.stringify(propertiesOf(read(name)))).not.toContain("PWNED");
    expect(read(name)).not.toMatch(/\[\[PWNED|\s#PWNED|<%|\ntags: \[PWNED/);
  }
});

test("a second export rewrites nothing, also hours later and in a vault that was copied elsewhere", async () => {
  const { run, files, path, dir, later, finishIdea } = await vault();
  await finishIdea("I can renew the domains");
  await run();
  const stamps = () => files().map((name) => `${statSync(path(name)).ino} ${statSync(path(name)).mtimeMs}`);
  const before = stamps();
  later(5 * MINUTE);
  const nothing = { written: [], removed: [], left: [], failures: [], unchanged: before.length };
  expect(await run()).toMatchObject(nothing);
  expect(stamps()).toEqual(before);
  cpSync(dir, `${dir} moved`, { recursive: true });
  expect(await run(`${dir} moved`)).toMatchObject(nothing);
});

function reordered(text: string): string {
  const [, frontMatter = "", ...body] = text.split("---\n");
  const properties = Object.fromEntries(Object.entries(parse(frontMatter)).reverse());
  return ["", stringify(properties, { defaultStringType: "QUOTE_DOUBLE", indentSeq: false }), ...body].join("---\n");
}

test("what editors change by themselves is no edit", async () => {
  const { run, edit, read, complete } = await vault();
  complete("Café menu", "2026-03-01T10:00Z");
  await run();
  edit(FIRST, (text) => `\ufeff${reordered(text).normalize("NFD").trimEnd().replaceAll("\n", "\r\n")}`);
  expect(await run()).toMatchObject({ written: [], left: [] });
  complete("Late news", "2026-03-01T11:00Z");
  expect((await run()).written).toContain(FIRST);
  expect(read(FIRST)).toContain("Late news");
});

test("a note that the user edited in any way is neither overwritten nor deleted, and is named", async () => {
  const { run, read, path, complete, deleteCard } = await vault();
  await run();
  const [first, second] = [read(FIRST), read(SECOND)];
  complete("Late news", "2026-03-01T11:00Z");
  await deleteCard("plumber");
  const edits: ((text: string) => string)[] = [
    (text) => `${text}My thoughts\n`,
    (text) => `My thoughts\n${text}`,
    (text) => text.replace("**Completed**", "**completed**"),
    (text) => text.replace("tags:\n", "tags:\n  - mine\n"),
    (text) => text.replace("tags:", "mood:\ntags:"),
    (text) => text.replace("tags:", "# check this\ntags:"),
    (text) => text.replace("tags:", "tags: [\ntags:"),
    (text) => text.replace("failed: 0", "failed: 1"),
    (text) => (text === first ? second : first),
    () => "",
  ];
  for (const change of edits) {
    writeFileSync(path(FIRST), change(first));
    writeFileSync(path(SECOND), change(second));
    expect((await run()).left).toEqual([SECOND, FIRST].map((name) => ({ path: name, reason: "edited" })));
    expect([read(FIRST), read(SECOND)]).toEqual([change(first), change(second)]);
  }
  rmSync(path(FIRST));
  expect((await run()).written).toEqual([FIRST]);
});

test("a deleted card or idea, and an excluded profile, leave the notes", async () => {
  const { home, run, holding, deleteCard, finishIdea, decide, complete, files } = await vault();
  complete("Find a venue", "2026-03-01T10:00Z", "scout");
  const id = await finishIdea("I can renew the domains");
  await run();
  expect(holding("the domains")).toHaveLength(3);
  await deleteCard("plumber");
  await decide(id, "delete");
  home.write("standup/config.yaml", "agents: { exclude: [scout] }");
  const today = expect.stringMatching(/^Days/);
  expect((await run()).removed).toEqual([`Ideas/Idea ${id}.md`, "Agents/Agent scout.md", today, SECOND]);
  expect(["plumber", "domains", "All renewed", "scout", "venue"].flatMap(holding)).toEqual([]);
  expect(files()).toContain(FIRST);
});

test("the user's own files, a sync tool's copies and another store's notes stay", async () => {
  const { run, path, read, dir, deleteCard } = await vault();
  await run();
  const other = await vault();
  other.complete("Another team's", "2026-03-01T11:00Z");
  const { written, left } = await other.run(dir);
  expect(written).toEqual([]);
  expect(left).toContainEqual({ path: FIRST, reason: "other-store" });

  const kept = ["Days/Standup 2026-03-02 (conflicted copy).md", "Days/Mine.md"];
  for (const name of kept) cpSync(path(SECOND), path(name));
  renameSync(path(FIRST), path("Days/.Standup 2026-03-01.md.icloud"));
  await deleteCard("plumber");
  expect(await run()).toMatchObject({ removed: [SECOND], left: [{ path: FIRST, reason: "offloaded" }] });
  for (const name of kept) expect(read(name)).toContain("plumber");
});

test("nothing is written through a link inside the folder, though the vault may be one", async () => {
  const { home, run, path, dir, folder, complete } = await vault();
  const outside = join(home.dir, "outside");
  mkdirSync(outside);
  symlinkSync(dir, `${dir} link`);
  expect((await run(`${dir} link`)).written).toContain(FIRST);

  linkSync(path(FIRST), join(outside, "hard"));
  rmSync(path(SECOND));
  symlinkSync(join(outside, "new"), path(SECOND));
  rmSync(path("Agents"), { recursive: true });
  symlinkSync(outside, path("Agents"));
  complete("Late news", "2026-03-01T11:00Z");
  expect(await run()).toMatchObject({
    written: [FIRST],
    left: [{ path: SECOND, reason: "not-a-file" }],
    failures: [{ message: expect.stringContaining("Agents is a link") }],
  });
  rmSync(folder, { recursive: true });
  symlinkSync(outside, folder);
  await expect(run()).rejects.toThrow("hermes-standup is a link");
  expect(readdirSync(outside)).toEqual(["hard"]);
  expect(readFileSync(join(outside, "hard"), "utf8")).not.toContain("Late news");
});

test("after a kill halfway, two exports at once write each missing note once", async () => {
  const { command, complete, dir, path, files } = await vault();
  const days = 150;
  for (let back = 1; back <= days; back++)
    complete(`Task ${back}`, new Date(Date.parse("2026-03-01T03:00Z") - back * DAY).toISOString());
  const killed = command("export", dir);
  await killed.waitFor("the folder", () => existsSync(path("Days")));
  await killed.kill();
  writeFileSync(path(`Days/.${killed.child.pid}-0123456789ab.tmp`), "Half a no");
  const finished = files().filter((name) => name.endsWith(".md"));

  const outputs = await Promise.all([1, 2].map(() => command("export", dir, "--json").output()));
  const results = outputs.map((output) => JSON.parse(output));
  expect(results).toMatchObject([{ left: [] }, { left: [] }]);
  expect([...finished, ...results.flatMap(({ written }) => written)].sort()).toEqual(files());
  expect(files()).toHaveLength(days + 5);
}, 60_000);

test("the command says what it did and left, and needs a folder", async () => {
  const { home, dir, path } = await vault();
  expect(standup(home, "export")).toMatchObject({ status: 2, stderr: expect.stringContaining("set exportDir") });
  expect(standup(home, "export", join(dir, "new", "place")).stdout).toContain(
    "5 notes written, 0 unchanged, 0 removed.",
  );
  expect(JSON.parse(standup(home, "export", dir, "--json").stdout).written).toContain(FIRST);
  appendFileSync(path(FIRST), "Mine");
  expect(standup(home, "export", dir)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`because you edited it: ${FIRST}`),
  });
  expect(standup(home, "export", path(FIRST))).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot") });
});

test("the setting leaves older days alone until one of them changes", async () => {
  const { keep, setDir, holding, tool, path, complete, deleteCard, finishIdea, decide } = await vault();
  setDir();
  await keep();
  rmSync(path(FIRST));
  tool({ agent: "ops" }, "feed_post", { title: "Fresh news", body: "Today." });
  const id = await finishIdea("I can renew the domains");
  await keep();
  expect([holding("Fresh news").length, holding("the domains").length]).toEqual([2, 3]);
  expect(existsSync(path(FIRST))).toBe(false);
  await decide(id, "delete");
  await keep();
  expect(holding("the domains")).toEqual([]);

  complete("Late news", "2026-03-01T11:00Z");
  await keep();
  expect(holding("Late news")).toContain(FIRST);
  await deleteCard("plumber");
  await keep();
  expect(holding("plumber")).toEqual([]);
});

test("a run that is out of time leaves the older days to the next", async () => {
  const { keep, setDir, path } = await vault();
  setDir();
  const there = () => [SECOND, FIRST].map((name) => existsSync(path(name)));
  await keep(() => !existsSync(path(SECOND)));
  expect(there()).toEqual([true, false]);
  rmSync(path(SECOND));
  await keep();
  expect(there()).toEqual([false, true]);
});

test("the service and the notify job keep the notes, and a vault that has gone is named but not made anew", async () => {
  const { home, core, app, setDir, dir, path, board, keep, logged } = await vault();
  setDir();
  app.start();
  await until("the notes", () => lastKept(core.suite.store));
  expect(existsSync(path(FIRST))).toBe(true);
  app.close();

  renameSync(dir, `${dir} moved`);
  await keep();
  await keep();
  expect(logged).toEqual([expect.stringContaining("there is no such folder")]);
  board.block(board.create({ assignee: "ops", title: "Pick a region" }), { reason: "Which region should I use?" });
  expect(standup(home, "notify")).toMatchObject({ status: 0, stdout: expect.stringContaining("Pick a region") });
  expect(existsSync(dir)).toBe(false);
  const check = () =>
    JSON.parse(standup(home, "doctor", "--json").stdout).checks.find(({ name }: { name: string }) => name === "notes");
  expect(check()).toMatchObject({ status: "failed", detail: expect.stringContaining("no such folder") });

  mkdirSync(dir);
  expect(standup(home, "notify")).toMatchObject({ status: 0, stdout: "" });
  expect(existsSync(path(FIRST))).toBe(true);
  expect(check()).toMatchObject({ status: "ok" });
}, 60_000);
