import { Check, Copy } from "lucide-react";
import { useEffect, useRef, useState } from "react";

const CONFIRMS_FOR = 2500;

/** Copies by selection, because a page served over plain http has no Clipboard API. */
export function CopyButton({ markdown }: { markdown: string | undefined }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  useEffect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(setOutcome, CONFIRMS_FOR, null);
    return () => clearTimeout(timer);
  }, [outcome]);

  function copy(button: HTMLElement) {
    const text = field.current;
    if (!text || !markdown) return;
    text.focus({ preventScroll: true });
    text.setSelectionRange(0, text.value.length);
    const isCopied = text.ownerDocument.execCommand("copy");
    if (isCopied) button.focus({ preventScroll: true });
    setOutcome(isCopied ? "copied" : "refused");
  }
  const isRefused = outcome === "refused";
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
        {outcome === "copied" ? <Check aria-hidden /> : <Copy aria-hidden />}
        <span aria-live="polite">{outcome === "copied" ? "Copied" : "Copy as Markdown"}</span>
      </button>
      <label className={isRefused ? "su-uncopied su-note" : "su-hidden"} aria-hidden={!isRefused}>
        This browser would not let the page copy. The text is selected, for you to copy.
        <textarea ref={field} className="su-input" readOnly tabIndex={isRefused ? 0 : -1} value={markdown ?? ""} />
      </label>
    </>
  );
}
