// A chat opens with a full page load, so Back builds the list anew. This takes the reader to where they were in it.

const KEY = "hermes-standup:place";
const PATIENCE = 10_000;
const NEW_ROWS = 100;

interface Place {
  path: string;
  /** The rows that were on screen, the chosen one first, which may since have left the list. */
  rows: { id: string; top: number }[];
  section: string | null;
  rowCount: number;
}

const allRows = () => [...document.querySelectorAll<HTMLElement>("[data-row]:not(dialog *)")];
const topOf = (row: Element) => row.getBoundingClientRect().top;

export function rememberPlace(): void {
  const all = allRows();
  const chosen = all.filter((row) => row.contains(document.activeElement));
  const rows = [...chosen, ...all.filter((row) => topOf(row) >= 0 && topOf(row) < innerHeight)];
  const place: Place = {
    path: location.pathname,
    rows: rows.map((row) => ({ id: row.dataset.row ?? "", top: topOf(row) })),
    section: rows[0]?.closest("section")?.ariaLabel ?? null,
    rowCount: all.length,
  };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {
    // Without storage, Back leads to the top of the list.
  }
}

function takePlace(): Place | null {
  try {
    const place: Place | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return load?.type === "back_forward" && place?.path === location.pathname ? place : null;
  } catch {
    return null;
  }
}

/** Unfolds and pages until one of the rows is there, and holds it in its place until the reader takes over. */
export function returnToPlace(): (() => void) | undefined {
  const place = takePlace();
  if (!place) return undefined;
  const returning = new AbortController();
  const stop = () => returning.abort();
  function step({ rows, section, rowCount }: Place): void {
    const all = allRows();
    const drawn = rows.map(({ id, top }) => ({ top, row: all.find(({ dataset }) => dataset.row === id) }));
    const { row, top = 0 } = drawn.find(({ row }) => row) ?? {};
    if (row && row === drawn[0]?.row && document.activeElement === document.body) row.focus({ preventScroll: true });
    if (row) {
      row.style.scrollMarginTop = "0";
      row.scrollIntoView();
      let scroller = row.parentElement;
      while (scroller && scroller.scrollTop === 0) scroller = scroller.parentElement;
      scroller?.scrollBy(0, topOf(row) - top);
      row.style.scrollMarginTop = "";
    }
    if (drawn[0]?.row || all.length > rowCount + (row ? 0 : NEW_ROWS)) return;
    const scope = document.querySelector(section ? `section[aria-label="${CSS.escape(section)}"]` : ".su-tab");
    scope?.querySelector<HTMLElement>(".su-fold-button[aria-expanded=false], .su-more")?.click();
  }
  const timers = [setInterval(step, 100, place), setTimeout(stop, PATIENCE)];
  returning.signal.onabort = () => timers.forEach(clearTimeout);
  for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, stop, { signal: returning.signal });
  return stop;
}
