/** A row's title. A click anywhere on the row, or Enter on it, opens the panel. */
export function RowTitle({ title, onOpen }: { title: string; onOpen(): void }) {
  return (
    <button
      type="button"
      className="su-title su-opener"
      dir="auto"
      data-key="Enter"
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span className="su-lines">{title}</span>
    </button>
  );
}
