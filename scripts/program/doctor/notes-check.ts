import type { Team } from "@standup/shared/hermes/team.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { counted } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import { ifPossible, Store } from "@standup/shared/server/store.ts";
import { lastKept } from "@standup/shared/standup/notes/export.ts";
import { type Finding, failed, ok, warning } from "./check.ts";

const RUN_EXPORT = "run: hermes-standup export";

/** Bad settings and a bad store have checks of their own. */
export function checkNotes(team: Team): Finding | null {
  const dir = ifPossible(() => team.roster().settings.exportDir);
  if (!dir) return null;
  const store = new Store(team.context.root);
  const kept = ifPossible(() => lastKept(store));
  store.close();
  if (!kept) return warning(`No notes were put in ${dir} yet.`, `Start the dashboard, or ${RUN_EXPORT}`);
  if (kept.failure) return failed(kept.failure.message, `Put that right or change exportDir, then ${RUN_EXPORT}`);
  const left = kept.left.length > 0 ? `; ${counted(kept.left.length, "note")} left alone, which \`export\` names` : "";
  return ok(`${dir}, brought up to date ${ago(iso(kept.at), Date.now())}${left}`);
}
