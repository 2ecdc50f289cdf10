import * as z from "zod";
import { isTimeZone } from "../model/period.ts";
import { fileSignature } from "../system/files.ts";
import { memo } from "../system/memo.ts";
import { configPath } from "./dispatcher.ts";
import { dotenvPath, readDotenv } from "./dotenv.ts";
import { readYaml } from "./plugins.ts";
import type { HermesContext } from "./profiles.ts";

const configSchema = z.object({ timezone: z.string() });
const whileUnchanged = memo<string>();

/** The zone that Hermes's own clock uses: HERMES_TIMEZONE, then the `timezone` setting, then this machine's. */
export function hermesTimeZone({ root, env }: HermesContext, home = root): string {
  const folders = [...new Set([home, root])];
  const files = folders.flatMap((folder) => [dotenvPath(folder), configPath(folder)]);
  return whileUnchanged([env.HERMES_TIMEZONE, home, root, ...files.map(fileSignature)], "", () => {
    const written = (folder: string) => [
      readDotenv(folder).timeZone,
      readYaml(configPath(folder), configSchema)?.timezone,
    ];
    // As in Hermes, the profile's own `.env` outranks the environment.
    const named = [readDotenv(home).timeZone, env.HERMES_TIMEZONE, ...folders.flatMap(written)];
    const zones = named.map((name) => name?.trim() ?? "").filter((name) => name && isTimeZone(name));
    return zones[0] ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  });
}
