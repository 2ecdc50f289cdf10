import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Problem } from "../model/errors.ts";
import { counted } from "../model/text.ts";
import { MINUTE } from "../model/time.ts";
import { receive, useCoreApi } from "./api.ts";
import { useHost } from "./host.ts";
import { useLiveState } from "./live.ts";

const PASSING = 1500;
const NAMES_LISTED = 5;

export function useSetup() {
  const core = useCoreApi();
  // After the first pulse, so that it does not compete with the request for the first cards.
  const enabled = useLiveState(({ pulse }) => pulse !== null);
  return useQuery({
    enabled,
    queryKey: ["setup"],
    queryFn: () => receive(core.setup.$get()),
    refetchInterval: MINUTE,
  }).data;
}

/** True from the start, or once it has held for a while: a lock that passes must not make the page jump. */
function useLasting(isSo: boolean): boolean {
  const [lasted, setLasted] = useState(isSo);
  useEffect(() => {
    const timer = setTimeout(setLasted, isSo ? PASSING : 0, isSo);
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && lasted;
}

export function Unavailable({ error, hasOldData }: { error: string | null; hasOldData: boolean }) {
  const pollError = useLiveState((state) => state.error);
  const lastingPollError = useLasting(pollError !== null) ? pollError : null;
  const cause = error ?? lastingPollError;
  if (cause === null) return null;
  return (
    <div className="su-notice" data-tone="bad" role="alert">
      <strong>Unavailable.</strong> {cause} {hasOldData && <p>What you see below is not current.</p>}
    </div>
  );
}

export function Problems({ problems }: { problems: Problem[] }) {
  const shown = useLasting(problems.length > 0);
  if (!shown) return null;
  const agents = [...new Set(problems.flatMap(({ agent }) => agent ?? []))];
  return (
    <details className="su-notice" data-tone="warn" open={problems.length <= 2}>
      <summary>
        <strong>This may be incomplete</strong>
        {agents.length > 0 && ` for ${agents.join(", ")}`}
      </summary>
      <ul>
        {[...new Set(problems.map(({ agent, message }) => (agent ? `${agent}: ${message}` : message)))].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p className="su-note">
        To check the set-up, run <code>hermes-standup doctor</code>.
      </p>
    </details>
  );
}

export function LackingPlugin() {
  const { plugin } = useHost();
  const setup = useSetup();
  const names = setup?.lacking[plugin] ?? [];
  if (names.length === 0) return null;
  const others = names.length > NAMES_LISTED ? ` and ${counted(names.length - NAMES_LISTED, "other")}` : "";
  return (
    <p className="su-note">
      This plugin is not installed or enabled for {names.slice(0, NAMES_LISTED).join(", ")}
      {others}. Their work still shows here, but they lack the agent tools. Run <code>{setup?.command} install</code>.
    </p>
  );
}
