import { useHost } from "@standup/shared/ui/host.ts";
import type { Span } from "@standup/shared/ui/period-picker.tsx";

const NO_SPAN: Span = { since: "", until: "" };

/** Opens and closes the report and an agent's page. Each always sets the same parameters, so it is one step of Back. */
export function useViews() {
  const { host } = useHost();
  const keptSpan = () => (host.param("report") ? { since: host.param("since"), until: host.param("until") } : NO_SPAN);
  return {
    /** Null closes it. */
    showReport: (span: Span | null) =>
      host.setParams({ report: span ? "1" : "", ...(span ?? NO_SPAN), team: "", goal: "", item: "" }),
    /** No name closes it. It shares its period with a report that is open beneath. */
    showAgent: (name: string, span = keptSpan()) => host.setParams({ team: name, ...span, goal: "", item: "" }),
  };
}
