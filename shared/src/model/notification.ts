import { fitted, goalsLink, inert } from "./chat-text.ts";
import type { Item } from "./status.ts";
import { counted } from "./text.ts";

const LISTED = 25;
const EVIDENCE = { long: 400, medium: 200, short: 100 };

/** Every line starts with our own words, so none can be a silence marker. */
export function notificationText(needsYou: Item[], attention: Item[] = [], dashboardUrl?: string): string {
  function version(listed: number, evidence: number): string {
    const part = (heading: string, items: Item[], room: number, why: (item: Item) => string) => {
      const entries = items
        .slice(0, Math.max(0, room))
        .flatMap((item) => [
          `• ${inert(`${item.agent} · ${item.title}`, 200)}`,
          `  ↳ ${inert(why(item), evidence)}`,
          ...(dashboardUrl ? [`  ${goalsLink(dashboardUrl, item.id)}`] : []),
        ]);
      const rest = items.length - Math.max(0, room);
      const more = rest > 0 ? [`• and ${rest} more, listed on the Goals tab`] : [];
      return items.length > 0 ? [[heading, ...entries, ...more].join("\n")] : [];
    };
    return [
      ...part(
        `${counted(needsYou.length, "thing needs", "things need")} you`,
        needsYou,
        listed,
        (item) => item.evidence,
      ),
      ...part(
        `${counted(attention.length, "thing")} may need attention`,
        attention,
        listed - needsYou.length,
        (item) => `${item.label}: ${item.evidence}`,
      ),
    ].join("\n\n");
  }

  function* versions() {
    yield version(LISTED, EVIDENCE.long);
    yield version(LISTED, EVIDENCE.medium);
    for (let listed = LISTED; listed >= 0; listed--) yield version(listed, EVIDENCE.short);
  }
  return fitted(versions());
}
