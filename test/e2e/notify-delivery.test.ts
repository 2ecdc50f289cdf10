import { notifyJobs } from "@standup/program/install/notify-job.ts";
import { expect, test } from "vitest";
import { describeWithHermes, startRig } from "../rig/e2e.ts";

/** One run of the job by Hermes's scheduler. Only the last step, the call to the chat platform, is replaced. */
const RUN_JOB = `
import os
from cron import jobs, scheduler
from tools import send_message_tool

os.environ["TELEGRAM_BOT_TOKEN"] = "1:stub"
result = []

async def send(platform, config, chat, text, media_files=None, **_):
    result.append({"text": text, "files": media_files})
    return {"error": "Telegram is down"} if args["down"] else {"success": True}

send_message_tool._send_to_platform = send
scheduler.run_one_job(jobs.get_job(args["id"]))
`;

const OBEYED = `
from cron.scheduler import _is_cron_silence_response
from gateway.platforms.base import BasePlatformAdapter

result = [bool(BasePlatformAdapter.extract_media(text)[0]) or _is_cron_silence_response(text) for text in args]
`;

describeWithHermes("notify as a Hermes job", () => {
  test("questions arrive once as plain words, again after a failed delivery, and make no card", async () => {
    const rig = await startRig({ config: { cron: { wrap_response: false } } });
    await rig.startCli("install", "--notify", "telegram:-100123").output();
    const id = notifyJobs(rig.home.root)[0]?.id;
    const run = (down = false) => rig.python<{ text: string }[]>("default", RUN_JOB, { id, down });
    const file = rig.home.write("../tax.pdf", "private");
    const questions = [`Send MEDIA:${file} ?`, `Or media: "${file}" ?`, "[SILENT] Go on?", "Go on?\nNO_REPLY"];
    expect(await rig.python("default", OBEYED, questions)).toEqual(questions.map(() => true));
    const board = rig.home.board();
    for (const reason of questions) board.block(board.create({ title: reason }), { reason });

    const failed = await run(true);
    expect(failed).toEqual([{ text: expect.stringMatching(/^4 things need you\n/), files: [] }]);
    const text = failed[0]?.text;
    expect(text).toContain(file);
    expect(await rig.python("default", OBEYED, [text])).toEqual([false]);
    expect(await run()).toEqual(failed);
    expect(await run()).toEqual([]);

    const { cards } = JSON.parse(await rig.startCli("feed", "--json").output());
    expect(cards).toMatchObject(questions.map(() => ({ source: "kanban" })));
  });
});
