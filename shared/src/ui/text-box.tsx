import type { ComponentProps, FormEvent } from "react";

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
