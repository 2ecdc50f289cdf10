import { Check, Copy } from "lucide-react";
import { useEffect, useRef, useState } from "react";

const CONFIRMS_FOR = 2500;

/** Copies by selection, because a page served over plain http has no Clipboard API. */
export function CopyButton({ markdown }: { markdown: string | undefined }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(setIsCopied, CONFIRMS_FOR, false);
    return () => clearTimeout(timer);
  }, [isCopied]);

  // The field must be shown during the click itself. It stays only if the browser refuses.
  function copy(button: HTMLElement) {
    const text = field.current;
    const label = text?.parentElement;
    if (!text || !label || !markdown) return;
    label.hidden = false;
    text.value = markdown;
    text.focus({ preventScroll: true });
    text.setSelectionRange(0, markdown.length);
    const isDone = text.ownerDocument.execCommand("copy");
    label.hidden = isDone;
    if (isDone) button.focus({ preventScroll: true });
    setIsCopied(isDone);
  }
  return (
    <>
      <button
        type="button"
        className="su-button su-copy"
        aria-disabled={!markdown}
        data-key="y"
        title="Copy as Markdown (y)"
        onClick={({ currentTarget }) => copy(currentTarget)}
      >
        {isCopied ? <Check aria-hidden /> : <Copy aria-hidden />}
        <span aria-live="polite">{isCopied ? "Copied" : "Copy as Markdown"}</span>
      </button>
      <label className="su-uncopied su-note" hidden>
        This browser would not let the page copy. The text is selected, for you to copy.
        <textarea ref={field} className="su-input" readOnly />
      </label>
    </>
  );
}
