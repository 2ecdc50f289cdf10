import { X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";

const DESKTOP = "(min-width: 1024px)";

/** Beside the page on a desk, and a sheet over it on a phone. */
export function Panel({ label, onClose, children }: { label: string; onClose(): void; children: ReactNode }) {
  const ref = useRef<HTMLDialogElement>(null);
  // Before the effects of its content, which may then take the focus.
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (matchMedia(DESKTOP).matches) dialog?.show();
    else dialog?.showModal();
    dialog?.focus();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is the tap on the backdrop; Escape closes it too
    <dialog
      ref={ref}
      className="su-panel"
      aria-label={label}
      tabIndex={-1}
      onClose={onClose}
      onClick={({ target }) => target === ref.current && onClose()}
    >
      <div className="su-panel-head">
        <h2 className="su-heading">{label}</h2>
        <button type="button" className="su-icon-button" aria-label="Close" data-key="Escape" onClick={onClose}>
          <X aria-hidden />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="su-panel-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
