import * as z from "zod";
import { PROMPT_LIMIT } from "./chat-turn.ts";
import { looseCount, looseText, looseTime } from "./fields.ts";
import { maskAndClip } from "./secrets.ts";

const masked = (limit: number) => looseText.transform((text) => maskAndClip(text ?? "", limit));
const base = z.object({
  agent: z.string(),
  sessionId: looseText,
  at: looseTime.pipe(z.number()),
  pid: looseCount,
  start: z.number().nullable().catch(null),
});

export const hookRecordSchema = z.discriminatedUnion("kind", [
  base.extend({ kind: z.literal("owner"), task: looseText }),
  base.extend({ kind: z.enum(["approval", "sudo"]), command: masked(PROMPT_LIMIT), why: masked(300), call: looseText }),
  base.extend({
    kind: z.enum(["failure", "chat-failure"]),
    since: looseTime,
    message: masked(500),
    status_code: looseCount,
    reason: looseText,
    provider: looseText,
    retryable: z.boolean().catch(true),
    retry_count: looseCount,
    max_retries: looseCount,
  }),
]);

/** A file that shared/bridge/hooks.py wrote. */
export type HookRecord = z.output<typeof hookRecordSchema>;
