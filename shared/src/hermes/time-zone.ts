import { join } from "node:path";
import * as z from "zod";
import { isTimeZone } from "../model/period.ts";
import { fileSignature } from "../system/files.ts";
import { memo } from "../system/memo.ts";
import { readYaml } from "./plugins.ts";
import type { HermesContext } from "./profiles.ts";

const configSchema = z.object({ timezone: z.string() });
const whileUnchanged = memo<string>();

/** The zone that Hermes's own clock uses: HERMES_TIMEZONE, then the `timezone` setting, then this machine's. */
export function hermesTimeZone({ root, env }: HermesContext, home = root): string {
  const files = [home, root].map((folder) => join(folder, "config.yaml"));
  return whileUnchanged([env.HERMES_TIMEZONE, home, root, ...files.map(fileSignature)], "", () => {
    const named = [env.HERMES_TIMEZONE, ...files.map((file) => readYaml(file, configSchema)?.timezone)];
    const zones = named.map((name) => name?.trim() ?? "").filter((name) => name && isTimeZone(name));
    return zones[0] ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  });
}
