import type { Item } from "@standup/shared/model/status.ts";
import { Part } from "@standup/shared/ui/part.tsx";
import { Badge, Time } from "@standup/shared/ui/primitives.tsx";
import type { GoalDetail } from "../model/goal.ts";

type Props = { goal: GoalDetail };

/** What the recorded state does not say by itself. */
export function GoalNotes({ goal: { unconfirmed, resumed } }: Props) {
  return (
    <>
      {unconfirmed && (
        <p className="su-note">Hermes recorded this as done, but its reason does not say that it succeeded.</p>
      )}
      {resumed && <p className="su-note">It was resumed, and no turn has been judged since.</p>}
    </>
  );
}

function Gates({ goal: { gates } }: Props) {
  return gates.map(({ command, exitCode, attempts, maxRetries, output }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two gates may run the same command
    <div key={index} className="su-stack su-prose">
      <div className="su-meta">
        <code>$ {command}</code>
        {exitCode === null ? (
          <Badge>Not run</Badge>
        ) : exitCode === 0 ? (
          <Badge tone="good">Passed</Badge>
        ) : (
          <Badge tone="bad">Exit {exitCode}</Badge>
        )}
        {attempts > 0 && (
          <span>
            attempt {attempts}, {maxRetries} retries allowed
          </span>
        )}
      </div>
      {output && <pre className="su-gate-output">{output}</pre>}
    </div>
  ));
}

function Usage({ chat }: { chat: NonNullable<GoalDetail["chat"]> }) {
  const { title, tokens, cost } = chat;
  const dollars = cost?.usd.toLocaleString("en", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: cost.usd < 0.01 ? 4 : 2,
  });
  return (
    <>
      {title && <p>{title}</p>}
      <p>
        The chat's tokens:{" "}
        {tokens ? `${tokens.input.toLocaleString()} in, ${tokens.output.toLocaleString()} out` : "unknown"}
        <br />
        The chat's cost: {cost ? `${dollars}${cost.estimated ? " (estimated)" : ""}` : "unknown"}
      </p>
      <p className="su-note">Hermes counts these for the whole chat, not for this goal.</p>
    </>
  );
}

/** The contract and the rest of the record, without what the panel has `told` already. */
export function GoalRecord({ goal, told }: Props & { told: Item }) {
  const { objective, outcome, subgoals, wait, judge, chat } = goal;
  return (
    <>
      <Part title="Objective">{objective !== told.title && objective}</Part>
      <Part title="Acceptance criteria">
        {(outcome || subgoals.length > 0) && (
          <div className="su-prose">
            {outcome && <p>{outcome}</p>}
            {subgoals.length > 0 && (
              <ul>
                {[...new Set(subgoals)].map((subgoal) => (
                  <li key={subgoal}>{subgoal}</li>
                ))}
              </ul>
            )}
          </div>
        )}
      </Part>
      <Part title="Verification">{goal.verification}</Part>
      <Part title="Constraints">{goal.constraints}</Part>
      <Part title="Boundaries">{goal.boundaries}</Part>
      <Part title="Stop when">{goal.stopWhen}</Part>
      <Part title="Quality gates">{goal.gates.length > 0 && <Gates goal={goal} />}</Part>
      <Part title="Wait">
        {wait && (
          <p>
            Parked
            {wait.since && (
              <>
                {" "}
                <Time at={wait.since} />
              </>
            )}
            {wait.until && (
              <>
                , due <Time at={wait.until} />
              </>
            )}
            . {wait.reason}
          </p>
        )}
      </Part>
      <Part title={judge.beforeResume ? "Judge's verdict from before the resume" : "Latest judge verdict"}>
        {(judge.reason ? !told.evidence.includes(judge.reason) : judge.verdict) && (
          <p>
            {judge.verdict && (
              <>
                <Badge>{judge.verdict}</Badge>{" "}
              </>
            )}
            {judge.reason}
          </p>
        )}
      </Part>
      <Part title="Chat">{chat && <Usage chat={chat} />}</Part>
    </>
  );
}
