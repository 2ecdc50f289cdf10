import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { ChatLink } from "@standup/shared/ui/links.tsx";
import { Badge, ErrorText, Time } from "@standup/shared/ui/primitives.tsx";
import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { FLAG_LABELS, type GoalDetail, NEXT_STEPS } from "../model/goal.ts";
import { GoalBadges, GoalFacts, useGoal } from "./goal-card.tsx";
import { useItem } from "./item-details.tsx";
import { Part } from "./part.tsx";
import { SetAsideButtons } from "./set-aside-buttons.tsx";

type Props = { goal: GoalDetail };

function Callout({
  title,
  evidence,
  matched,
  children,
}: {
  title: string;
  evidence: string | null;
  matched: string | null;
  children: ReactNode;
}) {
  return (
    <div className="su-callout su-stack">
      <strong>{title}</strong>
      <p className="su-written" dir="auto">
        {evidence}
      </p>
      {matched && <p className="su-note">Read from the words “{matched}”.</p>}
      <p>{children}</p>
    </div>
  );
}

function Findings({ goal }: Props) {
  const { group, status, reason, matched, repliedAt, attention } = goal;
  // Hermes ends or pauses the goal when it asks, so a reply alone does not restart it.
  const resume = `Hermes recorded this goal as ${status}; send /goal resume if it should keep working towards it.`;
  return (
    <>
      {group === "waiting" && (
        <Callout title={repliedAt ? "You replied" : "Waiting on you"} evidence={reason} matched={matched}>
          {repliedAt ? (
            <>
              You wrote in the chat <Time at={repliedAt} />.{" "}
            </>
          ) : (
            "Answer in the chat. "
          )}
          {resume}
        </Callout>
      )}
      {attention.map(({ code, evidence }) => (
        <Callout key={code} title={FLAG_LABELS[code]} evidence={evidence} matched={code === "blocked" ? matched : null}>
          {goal.hasChat
            ? NEXT_STEPS[code]
            : "Its chat is gone, so set the goal again in a new chat, or mark this handled."}
        </Callout>
      ))}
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

function Record({ goal }: Props) {
  const { outcome, subgoals, wait, judge, chat } = goal;
  return (
    <>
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
            Parked on {wait.on}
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
        {(judge.verdict || judge.reason) && (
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
      {goal.createdAt && (
        <p className="su-note">
          Set <Time at={goal.createdAt} /> · <code>{goal.id}</code>
        </p>
      )}
    </>
  );
}

export function GoalDetails({ id }: { id: string }) {
  const { data: goal, error } = useGoal(id);
  const { data: item } = useItem(`goal:${id}`);
  if (!goal) return <ErrorText>{error}</ErrorText>;
  const title = goalTitle(goal);
  const [firstLine] = title.split("\n", 1);
  const isLong = title !== firstLine || title.length > 200;
  return (
    <>
      <ErrorText>{error}</ErrorText>
      <div className="su-stack">
        <h3 className="su-detail-title su-lines" dir="auto">
          {firstLine}
        </h3>
        <div className="su-meta">
          <GoalBadges goal={goal} />
        </div>
        <GoalFacts goal={goal} />
      </div>
      <Findings goal={goal} />
      {goal.unconfirmed && (
        <p className="su-note">Hermes recorded this as done, but its reason does not say that it succeeded.</p>
      )}
      {goal.resumed && (
        <p className="su-note">It was resumed, but nothing runs until you send a message in its chat.</p>
      )}
      <Part title={`${goal.agent} said after your reply`}>{goal.lastWords}</Part>
      {goal.hasChat && (
        <div className="su-actions">
          <ChatLink className="su-button su-primary" agent={goal.agent} sessionId={goal.sessionId} data-key="c">
            <MessageSquare aria-hidden /> Open chat
          </ChatLink>
        </div>
      )}
      {item && <SetAsideButtons item={item} />}
      <Part title="Objective">{(isLong || goal.title) && goal.objective}</Part>
      <Record goal={goal} />
    </>
  );
}
