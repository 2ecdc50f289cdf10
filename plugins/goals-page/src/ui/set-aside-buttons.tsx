import type { Item } from "@standup/shared/model/status.ts";
import { DAY, HOUR } from "@standup/shared/model/time.ts";
import { useSelect } from "./selection.ts";
import { useMarks } from "./use-marks.ts";

export function SetAsideButtons({ item }: { item: Item }) {
  const select = useSelect();
  const { markOne, restore, ifStillShown } = useMarks();
  const mark = async (snooze?: number) => (await markOne(item, snooze)) && ifStillShown(() => select({}));
  if (item.until !== undefined) {
    return (
      <div className="su-actions">
        <button type="button" className="su-button" data-key="e" onClick={() => restore([item.id])}>
          Bring back
        </button>
      </div>
    );
  }
  return (
    <div className="su-actions su-apart">
      <button type="button" className="su-button" data-key="e" onClick={() => mark()}>
        Mark handled
      </button>
      <div className="su-actions">
        <span className="su-note">Snooze</span>
        <button type="button" className="su-button" aria-label="Snooze 1 hour" onClick={() => mark(HOUR)}>
          1 hour
        </button>
        <button type="button" className="su-button" aria-label="Snooze 1 day" data-key="s" onClick={() => mark(DAY)}>
          1 day
        </button>
        <button type="button" className="su-button" aria-label="Snooze 1 week" onClick={() => mark(7 * DAY)}>
          1 week
        </button>
      </div>
    </div>
  );
}
