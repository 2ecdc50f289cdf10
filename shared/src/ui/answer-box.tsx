import { type ComponentProps, type FormEvent, useEffect, useRef, useState } from "react";
import type { OpenQuestion } from "../model/wire.ts";
import { useCoreApi } from "./api.ts";
import { useDraft } from "./drafts.ts";
import { useJustChanged } from "./just-changed.ts";
import { useLastKnown } from "./last-known.ts";
import { PageLink } from "./links.tsx";
import { ErrorText, Warning } from "./primitives.tsx";
import { useAction } from "./queries.ts";
import { toast } from "./toast.tsx";

/** A field that grows with its text. Enter sends its form, and Shift+Enter breaks the line. */
export function TextBox({ onText, ...props }: { onText(text: string): void } & ComponentProps<"textarea">) {
  const sendOnEnter: ComponentProps<"textarea">["onKeyDown"] = (event) => {
    // A touch keyboard has no Shift+Enter, so there Enter breaks the line and the button sends.
    if (
      event.key !== "Enter" ||
      event.shiftKey ||
      event.nativeEvent.isComposing ||
      matchMedia("(pointer: coarse)").matches
    )
      return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
  return (
    <textarea
      className="su-input"
      rows={1}
      dir="auto"
      {...props}
      onChange={({ target }) => onText(target.value)}
      onKeyDown={sendOnEnter}
    />
  );
}

export const onSubmit = (run: () => unknown) => (event: FormEvent) => {
  event.preventDefault();
  if (!event.currentTarget.closest("[data-left]")) run();
};

interface Props {
  /** Null when there is none, or none any more. */
  question: OpenQuestion | null | undefined;
  /** The title of what asks, to name it if the answer fails after the user has moved on. */
  about: string;
  autoFocus?: boolean;
  onAnswered?(): void;
}

/** Answers a worker's question. If the question closes, the field stays for as long as it holds the focus or text. */
export function AnswerBox({ question, about, autoFocus, onAnswered }: Props) {
  const core = useCoreApi();
  const asked = useLastKnown(question);
  const draft = useDraft(`answer:${asked?.board}/${asked?.taskId}`);
  const action = useAction({ quiet: true, failure: `Your answer to “${about}” was not sent, and its text is kept.` });
  const { changed, tooSoon } = useJustChanged(asked?.eventId);
  const [hasFocus, setHasFocus] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (autoFocus) field.current?.focus();
  }, [autoFocus]);

  const isOpen = Boolean(question && !question.whyNot);
  const canSend = isOpen && !action.pending && !tooSoon && draft.text.trim() !== "";
  async function send() {
    if (!canSend || !question) return;
    const { board, taskId, eventId } = question;
    if (!(await action.send(core.answer.$post({ json: { board, taskId, eventId, answer: draft.text } })))) return;
    draft.sent();
    field.current?.blur();
    toast({ text: "Answer sent." });
    action.ifStillShown(onAnswered);
  }

  return (
    <>
      {question?.whyNot && (
        <p className="su-note">
          {question.whyNot} <PageLink to="/kanban">Open Kanban</PageLink>
        </p>
      )}
      {(isOpen || hasFocus || draft.text) && (
        <form className="su-stack" onSubmit={onSubmit(send)}>
          <div className="su-field-row">
            <TextBox
              aria-label="Your answer"
              placeholder="Your answer"
              data-key="r"
              ref={field}
              value={draft.text}
              onText={draft.set}
              onFocus={() => setHasFocus(true)}
              onBlur={() => setHasFocus(false)}
            />
            <button type="submit" className="su-button su-primary" disabled={!canSend}>
              {action.pending ? "Sending…" : "Send answer"}
            </button>
          </div>
          {!question && !action.pending && <Warning>This question is no longer open. Your text was not sent.</Warning>}
          {isOpen && changed && draft.text && <Warning>The question has changed since it was first shown.</Warning>}
          <ErrorText>{action.error}</ErrorText>
        </form>
      )}
    </>
  );
}
