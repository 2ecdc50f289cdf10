import { useLastKnown } from "@standup/shared/ui/last-known.ts";
import { Panel } from "@standup/shared/ui/panel.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { type ComponentProps, useEffect, useRef, useState } from "react";
import { AgentView } from "./agent-view.tsx";
import { ReportView } from "./report-view.tsx";
import { useViews } from "./view-params.ts";

/** A panel that waits, with the reader's place in it, while one that was opened from it is read. */
function Layer({ isCovered, ...panel }: { isCovered: boolean } & ComponentProps<typeof Panel>) {
  const wasShown = useLastKnown(!isCovered || null);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  const focused = useRef<HTMLElement>(null);
  useEffect(() => void (isCovered || focused.current?.focus()), [isCovered]);
  useEffect(
    () => () => void (document.activeElement === document.body && opener?.focus({ preventScroll: true })),
    [opener],
  );
  return (
    wasShown && (
      <div
        className="su-layer"
        hidden={isCovered}
        onFocusCapture={({ target }) => {
          focused.current = target;
        }}
      >
        <Panel {...panel} />
      </div>
    )
  );
}

export function View({ name, hasReport }: { name: string; hasReport: boolean }) {
  const { showReport, showAgent } = useViews();
  const hasDetails = useUrlParam("goal") + useUrlParam("item") !== "";
  const isCovered = hasDetails || name !== "";
  return (
    <>
      {name && (
        <Layer key={name} label="Agent" isCovered={hasDetails} onClose={() => showAgent("")}>
          <AgentView name={name} />
        </Layer>
      )}
      {hasReport && (
        <Layer label="Report" isCovered={isCovered} onClose={() => showReport(null)}>
          <ReportView isCovered={isCovered} />
        </Layer>
      )}
    </>
  );
}
