import { type MouseEvent, useEffect, useRef, useState } from "react";
import { ACTIONS, type ActionName } from "../model/actions.ts";
import { AgentSelect } from "./agent-select.tsx";
import type { Sent } from "./api.ts";
import { useDraft } from "./drafts.ts";
import { useJustChanged } from "./just-changed.ts";
import { ErrorText, Warning } from "./primitives.tsx";
import { useAction } from "./queries.ts";
import { onSubmit, TextBox } from "./text-box.tsx";
import { toast } from "./toast.tsx";
import { useAgentNames } from "./use-item.ts";

interface Props {
  /** Names the drafts, so that a question has the same one wherever it shows. */
  id: string;
  /** The title, to name it if an action ends after the user has moved on. */
  about: string;
  /** What Hermes can be asked to do now, the main one first. */
  actions: ActionName[];
  /** Differs when there is something new to decide. */
  version: string | number | undefined;
  request(input: { action: ActionName; text: string; agent?: string }): Sent<{ outcome: string }>;
  /** Whether the outcome shows here, as in a panel, whose sheet would cover a toast. */
  staysOpen?: boolean;
  autoFocus?: boolean;
  onDone?(): void;
}

const takesText = (name: ActionName) => ACTIONS[name].text !== "none";

/** The user's words, and a button for each action. The field stays for as long as it holds the focus or text. */
export function ActionForm({ id, about, actions, version, request, staysOpen, autoFocus, onDone }: Props) {
  const draft = useDraft(`answer:${id}`);
  const agent = useDraft(`agent:${id}`);
  const agents = useAgentNames(actions.includes("reassign"));
  const hasText = draft.text.trim() !== "";
  const failure = hasText
    ? `Your answer to “${about}” was not sent, and its text is kept.`
    : `“${about}” is as it was.`;
  const action = useAction({ quiet: true, failure });
  const [last, setLast] = useState<{ name: ActionName; outcome?: string }>();
  const { tooSoon } = useJustChanged(version);
  const [typedFor, setTypedFor] = useState(version);
  if (typedFor !== version && (!hasText || typedFor === undefined)) setTypedFor(version);
  const [hasFocus, setHasFocus] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (autoFocus) field.current?.focus();
  }, [autoFocus]);

  const [main] = actions;
  const wordy = actions.find(takesText);
  const isAllowed = (name: ActionName) =>
    !action.pending &&
    !tooSoon &&
    (hasText ? name !== "continue" : ACTIONS[name].text !== "required") &&
    (name !== "reassign" || agent.text !== "");

  async function send(name: ActionName | undefined) {
    if (name && !hasText && ACTIONS[name].text === "required") field.current?.focus();
    if (!name || !isAllowed(name)) return;
    setLast({ name });
    const text = takesText(name) ? draft.text : "";
    const reply = await action.send(request({ action: name, text, ...(name === "reassign" && { agent: agent.text }) }));
    if (!reply) return;
    if (text) draft.sent();
    if (name === "reassign") agent.sent();
    if (!staysOpen || !action.isShown()) toast({ text: `${about}: ${reply.outcome}` });
    else setLast({ name, outcome: reply.outcome });
    field.current?.blur();
    action.ifStillShown(onDone);
  }

  function button(name: ActionName) {
    // Another button may take its place under the second half of a double click.
    const press = ({ detail }: MouseEvent) => detail < 2 && send(name);
    const isMain = name === (hasText && main && !takesText(main) ? wordy : main);
    const isFinal = name === "archive" || name === "clear";
    return (
      <button
        key={name}
        type="button"
        className={`su-button ${isMain ? "su-primary" : isFinal ? "su-quiet" : ""}`}
        data-key={name === main ? "a" : undefined}
        data-confirm
        aria-disabled={!isAllowed(name)}
        onClick={press}
      >
        {ACTIONS[name].label}
        {action.pending && last?.name === name && "…"}
      </button>
    );
  }

  const hasField = Boolean(wordy) || hasFocus || draft.text !== "";
  const label = wordy === "reply" || !wordy ? "Your answer" : "Your note";
  const hint = wordy === "approve" ? "A note, or what should change" : wordy === "reply" ? label : "A note (optional)";
  const isInline = actions.length === 1 && main === "reply";
  if (!hasField && !main && !last?.outcome && !action.error) return null;
  return (
    // Words typed at a review may as well ask for changes, so Enter never approves.
    <form className="su-action-form su-stack" onSubmit={onSubmit(() => wordy !== "approve" && send(wordy))}>
      {last?.outcome && (
        <p className="su-outcome" role="status">
          {last.outcome}
        </p>
      )}
      {hasField && (
        <div className="su-field-row">
          <TextBox
            aria-label={label}
            placeholder={hint}
            data-key="r"
            ref={field}
            value={draft.text}
            onText={draft.set}
            onFocus={() => setHasFocus(true)}
            onBlur={() => setHasFocus(false)}
          />
          {isInline && button("reply")}
        </div>
      )}
      {main && !isInline && (
        <div className="su-actions">{actions.filter((name) => name !== "reassign").map(button)}</div>
      )}
      {actions.includes("reassign") && (
        <div className="su-actions">
          <AgentSelect label="Give it to" names={agents} value={agent.text} onChoose={agent.set} />
          {button("reassign")}
        </div>
      )}
      {!wordy && hasText && !action.pending && (
        <Warning>This no longer takes an answer. Your text was not sent.</Warning>
      )}
      {wordy && typedFor !== version && !action.pending && (
        <Warning>This has changed since you began to write.</Warning>
      )}
      <ErrorText>{action.error}</ErrorText>
    </form>
  );
}
