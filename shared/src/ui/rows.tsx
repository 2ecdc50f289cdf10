import { type ReactNode, useLayoutEffect, useReducer, useRef, useState } from "react";

// A row that holds the focus or typed text is in use. Only the user's own action takes it off the page.

const hasText = (row: HTMLElement) => [...row.querySelectorAll("textarea, input")].some(isFilled);
const isFilled = (field: Element) => "value" in field && field.value !== "";

const isInUse = (row: HTMLElement) => row.contains(document.activeElement) || hasText(row);

/** Lets the row that the user is acting on leave its list. Returns the way to take that back. */
export function settleFocusedRow(): () => void {
  const row = document.activeElement?.closest("[data-row]");
  const unsettle = () => row?.removeAttribute("data-settled");
  row?.setAttribute("data-settled", "");
  for (const event of ["input", "pointerdown"]) row?.addEventListener(event, unsettle, { once: true });
  return unsettle;
}

export interface Row<Item> {
  item: Item;
  /** Set when the list no longer has the item, and the row stays only because it is in use. */
  close?: () => void;
}

/**
 * The rows to draw inside `ref`. Each keeps the place where it was first seen, and new ones come last, so that none
 * moves under a click. With `asListed`, as in a history, new ones come where the list has them. Where a click
 * `startsWork`, no row leaves while the pointer is over the list, or the next would slide under it.
 */
export function useRows<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  { asListed = false, startsWork = false } = {},
) {
  const box = useRef<HTMLElement>(null);
  const [memory] = useState({ places: new Map<string, number>(), drawn: [] as Item[] });
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { places, drawn } = memory;

  const isAimedAt = startsWork && box.current?.matches(":hover");
  const listed = new Set(items.map(keyOf));
  const rows: Row<Item>[] = items.map((item) => ({ item }));
  for (const [index, item] of drawn.entries()) {
    const key = keyOf(item);
    const row = listed.has(key) ? null : box.current?.querySelector<HTMLElement>(`[data-row="${CSS.escape(key)}"]`);
    if (!row || row.hasAttribute("data-settled") || !(isAimedAt || isInUse(row))) continue;
    const close = () => {
      row.setAttribute("data-settled", "");
      redraw();
    };
    rows.splice(index, 0, { item, close });
  }
  if (!asListed) {
    for (const key of listed) if (!places.has(key)) places.set(key, places.size);
    const placeOf = ({ item }: Row<Item>) => places.get(keyOf(item)) ?? 0;
    rows.sort((one, other) => placeOf(one) - placeOf(other));
  }
  memory.drawn = rows.map(({ item }) => item);
  const [ref] = useState(() => (element: HTMLElement | null) => {
    box.current = element;
  });
  return { rows, ref };
}

/** Says what happened to a row that has left its list. The row itself carries `data-left`. */
export function LeftNote({ close, children }: { close: (() => void) | undefined; children: ReactNode }) {
  const ref = useRef<HTMLParagraphElement>(null);
  const isShown = Boolean(children);
  // The row's buttons are about to be hidden, so the row itself takes the focus from them.
  useLayoutEffect(() => {
    const row = isShown ? ref.current?.closest<HTMLElement>("[data-left]") : null;
    if (row?.querySelector("button:focus, a:focus")) row.focus({ preventScroll: true });
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p ref={ref} className="su-left" role="status">
      <span>{children}</span>
      <button type="button" className="su-text-button" onClick={close}>
        Close
      </button>
    </p>
  );
}
