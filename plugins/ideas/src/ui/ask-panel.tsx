import { Panel } from "@standup/shared/ui/panel.tsx";
import { ErrorText } from "@standup/shared/ui/primitives.tsx";
import { useAction } from "@standup/shared/ui/queries.ts";
import type { Ask } from "../model/idea.ts";
import { useIdeasApi } from "./api.ts";
import { useRoster } from "./roster.ts";

export function AskPanel({ onClose }: { onClose(): void }) {
  const { agents } = useRoster();
  const api = useIdeasApi();
  const action = useAction({ quiet: true, failure: "The agent was not asked for ideas." });
  const ask = async (agent: string) =>
    (await action.send(api.ask.$post({ json: { agent } }))) && action.ifStillShown(onClose);
  return (
    <Panel label="Ask for ideas" onClose={onClose}>
      <p>
        This starts a kanban task in which the agent reviews its recent work and proposes up to three ideas. It starts
        none of them.
      </p>
      <ErrorText>{action.error}</ErrorText>
      <ul className="su-card">
        {agents.map(({ name, cannotAsk }) => (
          <li key={name} className="su-ask">
            <span className="su-agent">{name}</span>
            {cannotAsk ? (
              <span className="su-note">{cannotAsk}</span>
            ) : (
              <button
                type="button"
                className="su-button"
                aria-label={`Ask ${name}`}
                disabled={action.pending}
                onClick={() => ask(name)}
              >
                Ask
              </button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function Asks({ asks }: { asks: Ask[] }) {
  const doing = {
    queued: "has been asked for ideas.",
    working: "is looking for ideas.",
    "needs-you": "stopped with a question; see Needs you on the Goals tab.",
    failed: "could not look for ideas.",
    unknown: "was asked for ideas.",
    done: "",
  };
  return asks.map(({ agent, status, cause }) => (
    <p
      key={agent}
      className="su-note su-toned"
      data-tone={status === "failed" ? "bad" : cause && status !== "done" ? "warn" : undefined}
    >
      <span className="su-agent">{agent}</span> {doing[status]} {cause}
    </p>
  ));
}
