import { type MouseEvent, useRef } from "react";

/** The first click of a double click can move its row away. The second must not act on the row that took its place. */
export function useDoubleClickGuard(): (event: MouseEvent) => void {
  const lastRow = useRef<Element | null>(null);
  return (event) => {
    const row = (event.target as Element).closest("[data-row]");
    if (event.detail < 2 || !lastRow.current || row === lastRow.current) {
      lastRow.current = row;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
}
