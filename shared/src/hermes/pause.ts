import { statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { StandupError } from "../model/errors.ts";
import { looseText, looseTime } from "../model/fields.ts";
import { maskAndClip } from "../model/secrets.ts";
import { lastWords, runHermes } from "./command.ts";
import { readJson } from "./gateway.ts";
import type { HermesContext, Profile } from "./profiles.ts";

/** What `hermes pause` left. */
export interface Pause {
  reason: string | null;
  at: number;
}

const pauseSchema = z.object({ reason: looseText, engaged_at: looseTime });

/** The file counts whatever it holds. */
export function readPause(home: string): Pause | null {
  const path = join(home, "ESTOP");
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  const { reason, engaged_at } = readJson(path, pauseSchema) ?? {};
  return { reason: reason ? maskAndClip(reason, 300) : null, at: engaged_at ?? Math.floor(stats.mtimeMs) };
}

export async function liftPause(context: HermesContext, { name, home }: Profile, onSpawn: (pid: number) => void) {
  const result = await runHermes(context, ["resume"], { profile: name, onSpawn });
  if (readPause(home)) throw new StandupError("unavailable", `Hermes did not resume: ${lastWords(result)}`);
}
