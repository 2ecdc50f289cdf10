import type { HermesRig } from "./hermes-rig.ts";

const RUN_JOBS = `
import os
from cron import jobs, scheduler
from tools import send_message_tool

os.environ["TELEGRAM_BOT_TOKEN"] = "1:stub"
result = []

async def send(platform, config, chat, text, media_files=None, **_):
    result.append({"chat": chat, "text": text, "files": media_files})
    return {"error": "The chat is down"} if chat in args["down"] else {"success": True}

send_message_tool._send_to_platform = send
for job in jobs.list_jobs():
    if job["name"] == args["name"]:
        scheduler.run_one_job(job)
`;

/**
 * Hermes's scheduler runs each job of this name once. Only the last step, the call to Telegram, is replaced, and fails
 * for the chats that are `down`. Returns every attempt.
 */
export const runJobs = (rig: HermesRig, name: string, down: string[] = []) =>
  rig.python<{ chat: string; text: string; files: unknown[] }[]>("default", RUN_JOBS, { name, down });
