import { ChevronRight } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, useContext, useDeferredValue, useState } from "react";
import { ago } from "../model/ago.ts";

export type Tone = "good" | "warn" | "bad" | undefined;

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="su-badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function IconButton({
  label,
  shortcut,
  className = "",
  ...props
}: { label: string; shortcut: string } & ComponentProps<"button">) {
  return (
    <button
      type="button"
      className={`su-icon-button ${className}`}
      aria-label={label}
      title={`${label} (${shortcut})`}
      data-key={shortcut}
      {...props}
    />
  );
}

// Agents also pass names such as ":tada:" or "rocket", which would not fit.
const ONE_SYMBOL = /^(?:.|[^A-Za-z]{1,16})$/u;

const TICK = /[✅✔☑✓]/u;

/** A card's icon: the agent's emoji, or else the one given as children. Only a success wears a tick. */
export function Emblem({ emoji, tone, children }: { emoji: string | null; tone: Tone; children: ReactNode }) {
  return (
    <span className="su-emblem su-toned" data-tone={tone} aria-hidden>
      {emoji && ONE_SYMBOL.test(emoji) && (tone === "good" || !TICK.test(emoji)) ? emoji : children}
    </span>
  );
}

/** Changes twice a minute, so that relative times move without a timer each. */
export const ClockContext = createContext(0);

export function Time({ at }: { at: string }) {
  useContext(ClockContext);
  return (
    <time dateTime={at} title={new Date(at).toLocaleString("sv")}>
      {ago(at, Date.now())}
    </time>
  );
}

export function Heading({ title, count, children }: { title: string; count?: number; children?: ReactNode }) {
  return (
    <div className="su-heading-row">
      <h2 className="su-heading">
        {title} {count !== undefined && <span className="su-count">{count}</span>}
      </h2>
      {children}
    </div>
  );
}

/** Folded away until asked for, or until a search makes it the answer. */
export function Fold({
  title,
  count,
  open = false,
  onOpen,
  children,
}: {
  title: string;
  count: number;
  open?: boolean;
  onOpen?(): void;
  children: ReactNode;
}) {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const isOpen = chosen ?? open;
  if (count === 0) return null;
  function toggle() {
    setChosen(!isOpen);
    onOpen?.();
  }
  return (
    <div className="su-fold">
      <button type="button" className="su-fold-button" aria-expanded={isOpen} onClick={toggle}>
        <ChevronRight aria-hidden /> {title} <span className="su-count">{count}</span>
      </button>
      {isOpen && children}
    </div>
  );
}

export function More({ left, error, showMore }: { left: number; error?: string | null; showMore(): void }) {
  if (error) return <ErrorText>{error}</ErrorText>;
  if (left === 0) return null;
  return (
    <button type="button" className="su-more" onClick={showMore}>
      Show more ({left} left)
    </button>
  );
}

/** Draws the first `count` at once and the rest just after, so that the first screen does not wait for them. */
export function FirstThenRest({ count, children }: { count: number; children: ReactNode[] }) {
  return children.slice(0, useDeferredValue(Number.POSITIVE_INFINITY, count));
}

export function Empty({ children }: { children: ReactNode }) {
  return <p className="su-empty">{children}</p>;
}

export function ErrorText({ children }: { children: ReactNode }) {
  return children ? (
    <p className="su-error" role="alert">
      {children}
    </p>
  ) : null;
}

export function Warning({ children }: { children: ReactNode }) {
  return (
    <p className="su-note su-toned" data-tone="warn" role="status">
      {children}
    </p>
  );
}

/** For a view whose code is fetched on demand, which an upgrade may have replaced meanwhile. */
export const NOT_LOADED = "This could not be loaded. Reload the page.";
