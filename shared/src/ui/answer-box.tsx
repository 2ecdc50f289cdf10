import { type ComponentProps, type FormEvent, useEffect, useRef, useState } from "react";
import type { OpenQuestion } from "../model/wire.ts";
import { ErrorText, PageLink } from "./primitives.tsx";
import { useAction } from "./queries.ts";
import { useToast } from "./toast.tsx";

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
  run();
};

/** Answers a worker's question. What was typed stays until the answer has been taken. */
export function AnswerBox({
  question,
  autoFocus,
  onAnswered,
}: {
  question: OpenQuestion;
  autoFocus?: boolean;
  onAnswered?(): void;
}) {
  const [answer, setAnswer] = useState("");
  const action = useAction({ quiet: true });
  const toast = useToast();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (autoFocus) field.current?.focus();
  }, [autoFocus]);
  const { whyNot, ...asked } = question;
  if (whyNot)
    return (
      <p className="su-note">
        {whyNot} <PageLink to="/kanban">Open Kanban</PageLink>
      </p>
    );

  async function send() {
    if (action.pending || !answer.trim() || !(await action.send("answer", { ...asked, answer }))) return;
    setAnswer("");
    toast({ text: "Answer sent." });
    onAnswered?.();
  }

  return (
    <form className="su-stack" onSubmit={onSubmit(send)}>
      <div className="su-field-row">
        <TextBox
          aria-label="Your answer"
          placeholder="Your answer"
          data-key="r"
          ref={field}
          value={answer}
          onText={setAnswer}
        />
        <button type="submit" className="su-button su-primary" disabled={action.pending || !answer.trim()}>
          {action.pending ? "Sending…" : "Send answer"}
        </button>
      </div>
      <ErrorText>{action.error}</ErrorText>
    </form>
  );
}
