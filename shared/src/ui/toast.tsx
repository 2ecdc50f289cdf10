import { X } from "lucide-react";
import { useEffect, useSyncExternalStore } from "react";

interface Toast {
  text: string;
  /** An error stays until it is closed, and waits for the next tab if this one is left. */
  isError?: boolean;
  undo?(): unknown;
  lasts?: number;
}

const TIME_PER_LETTER = 100;

let toasts: Toast[] = [];
const listeners = new Set<() => void>();

function setToasts(next: Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

const remove = (gone: Toast) => setToasts(toasts.filter((other) => other !== gone));

export function toast(next: Toast): void {
  setToasts([...toasts.filter(({ isError, text }) => isError && text !== next.text), next]);
  if (!next.isError) setTimeout(remove, next.lasts ?? Math.max(8000, next.text.length * TIME_PER_LETTER), next);
}

export function Toasts() {
  const shown = useSyncExternalStore(subscribe, () => toasts);
  // On another tab, z must not undo something out of sight.
  useEffect(() => () => setToasts(toasts.filter(({ isError }) => isError)), []);
  return (
    <div className="su-toasts su-stack" role="status">
      {shown.map((each) => {
        const act = () => {
          remove(each);
          each.undo?.();
        };
        return (
          <div key={each.text} className="su-toast" data-tone={each.isError ? "bad" : undefined}>
            <span className={each.undo && "su-lines"}>{each.text}</span>
            {each.undo && (
              <button type="button" className="su-button" data-page-key="z" onClick={act}>
                Undo
              </button>
            )}
            {each.isError && (
              <button type="button" className="su-icon-button" aria-label="Close this message" onClick={act}>
                <X aria-hidden />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
