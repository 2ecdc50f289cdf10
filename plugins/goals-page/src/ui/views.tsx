import { OnDemand } from "@standup/shared/ui/register.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";

const load = () => import("./layers.tsx");

/** An agent's page and the report. They come after the details panel, because keys go to the first open dialog. */
export function Views() {
  const props = { name: useUrlParam("team"), hasReport: useUrlParam("report") !== "" };
  if (!props.name && !props.hasReport) return null;
  return <OnDemand load={load} props={props} failure="That could not be loaded. Reload the page." />;
}
