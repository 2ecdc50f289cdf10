import { Panel } from "@standup/shared/ui/panel.tsx";
import { Empty } from "@standup/shared/ui/primitives.tsx";
import { useAction } from "@standup/shared/ui/queries.ts";
import type { Mute } from "../model/card.ts";
import { useFeedApi } from "./api.ts";

export function MutesPanel({ mutes, onClose }: { mutes: Mute[]; onClose(): void }) {
  const api = useFeedApi();
  const { send } = useAction();
  return (
    <Panel label="Muted jobs" onClose={onClose}>
      {mutes.length === 0 && <Empty>No job is muted. Give a cron card a thumbs-down to mute its job.</Empty>}
      {mutes.map(({ agent, jobId, name }) => (
        <div key={`${agent}/${jobId}`} className="su-mute">
          <div>
            <p className="su-title">{name}</p>
            <p className="su-note su-agent">{agent}</p>
          </div>
          <button
            type="button"
            className="su-button"
            aria-label={`Unmute ${name}`}
            onClick={() => send(api.unmute.$post({ json: { agent, jobId } }))}
          >
            Unmute
          </button>
        </div>
      ))}
      <p className="su-note">A muted job's failures still show. Unmuting brings back what it reported meanwhile.</p>
    </Panel>
  );
}
