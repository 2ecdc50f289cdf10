import { notifyJobs, scriptName } from "@standup/program/install/job-schedule.ts";
import { scriptsOf } from "@standup/program/install/notify-job.ts";
import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { storePath } from "@standup/shared/server/store.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, test } from "vitest";
import { describeWithHermes, startRig } from "../rig/e2e.ts";
import { runJobs } from "../rig/run-job.ts";

const OBEYED = `
from cron.scheduler import _is_cron_silence_response
from gateway.platforms.base import BasePlatformAdapter

result = [bool(BasePlatformAdapter.extract_media(text)[0]) or _is_cron_silence_response(text) for text in args]
`;

async function notifying(targets: string) {
  const rig = await startRig({ config: { cron: { wrap_response: false } } });
  await rig.startCli("install", "--notify", targets).output();
  const board = rig.home.board();
  return {
    rig,
    ask: (reason: string) => board.block(board.create(), { reason }),
    /** Each attempt, as its chat and its questions. */
    run: async (...down: string[]) =>
      (await runJobs(rig, NOTIFY_JOB_NAME, down))
        .map(({ chat, text }) => [chat, ...(text.match(/\w+\?/g) ?? []).sort()].join(" "))
        .sort(),
  };
}

describeWithHermes("notify as a Hermes job", () => {
  test("questions arrive once as plain words, again after a failed delivery, and make no card", async () => {
    const { rig } = await notifying("telegram:-100123");
    const run = (down = false) => runJobs(rig, NOTIFY_JOB_NAME, down ? ["-100123"] : []);
    const file = rig.home.write("../tax.pdf", "private");
    const questions = [`Send MEDIA:${file} ?`, `Or media: "${file}" ?`, "[SILENT] Go on?", "Go on?\nNO_REPLY"];
    expect(await rig.python("default", OBEYED, questions)).toEqual(questions.map(() => true));
    const board = rig.home.board();
    for (const reason of questions) board.block(board.create({ title: reason }), { reason });

    const failed = await run(true);
    expect(failed).toMatchObject([{ text: expect.stringMatching(/^4 things need you\n/), files: [] }]);
    const text = failed[0]?.text;
    expect(text).toContain(file);
    expect(await rig.python("default", OBEYED, [text])).toEqual([false]);
    expect(await run()).toEqual(failed);
    expect(await run()).toEqual([]);

    const { cards } = JSON.parse(await rig.startCli("feed", "--json").output());
    expect(cards).toMatchObject(questions.map(() => ({ source: "kanban" })));
  });

  test("a broken target repeats nothing for the others, and gets its batch when it works", async () => {
    const { rig, ask, run } = await notifying("telegram:-1,telegram:-2");
    ask("First?");
    expect(await run("-2")).toEqual(["-1 First?", "-2 First?"]);
    ask("Second?");
    expect(await run("-2")).toEqual(["-1 Second?", "-2 First? Second?"]);
    expect((await rig.cli("doctor")).stdout).toContain("could not deliver to telegram:-2:");
    expect(await run()).toEqual(["-2 First? Second?"]);
    await rig.startCli("install", "--notify", "telegram:-2").output();
    expect(await run()).toEqual([]);
    expect(scriptsOf(rig.home.root, "notify")).toEqual([scriptName("notify", 2)]);
  });

  test("a plain install splits an earlier release's job, with its schedule and what each target has had", async () => {
    const { rig, ask, run } = await notifying("telegram:-1");
    const { root } = rig.home;
    const id = notifyJobs(root)[0]?.id ?? "";
    await rig.hermes("default", "cron", "edit", id, "--deliver=telegram:-1,telegram:-2", "--schedule=every 7m");
    ask("First?");
    await run();
    await rig.hermes("default", "cron", "edit", id, "--deliver=discord:3,telegram:-1,telegram:-2");
    ask("Second?");
    expect(await run()).toEqual(["-1 Second?", "-2 Second?"]);
    const db = openDatabase(storePath(root));
    // The same state, as that release stored it.
    db.exec(`INSERT INTO notices (id, occurrence, at, unconfirmedSince)
        SELECT notice.value ->> 'id', notice.value ->> 'occurrence', notice.value ->> 'at', nullif(notice.key, 0)
        FROM cursors, json_each(cursors.value, '$.awaited.value') AS notice WHERE source LIKE 'told:%';
      DELETE FROM cursors WHERE source LIKE 'told:%'`);
    db.close();

    await rig.hermes("default", "cron", "pause", id);
    expect(await rig.startCli("install").output()).toContain("with a job for each");
    expect(notifyJobs(root)).toMatchObject(
      ["discord:3", "telegram:-1", "telegram:-2"].map((deliver) => ({ deliver, schedule: "every 7m", paused: true })),
    );
    await rig.startCli("install", "--notify", "telegram:-1,telegram:-2,telegram:-3").output();
    expect(await run()).toEqual(["-3 Second?"]);
  });

  test("runs that fail repeat no batch, and their alert is sent until it arrives", async () => {
    const { rig, ask, run } = await notifying("telegram:-1");
    ask("First?");
    expect(await run()).toEqual(["-1 First?"]);
    rig.home.write("standup/config.yaml", "agents: [");
    expect([await run("-1"), await run(), await run()].map(({ length }) => length)).toEqual([1, 1, 0]);
    rig.home.write("standup/config.yaml", "");
    ask("Second?");
    expect(await run()).toEqual(["-1 Second?"]);
  });
});
