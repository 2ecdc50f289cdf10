import { maskSecrets } from "./secrets.ts";
import type { Item } from "./status.ts";
import { counted, plainLine } from "./text.ts";

const LISTED = 25;

/** Hermes and chat apps obey some words in a delivered message. This leaves them readable and inert. */
function inert(text: string, limit: number): string {
  return (
    plainLine(maskSecrets(text.slice(0, limit * 4)), limit)
      // Hermes deletes [[as_document]] from a message, which could join the halves of a MEDIA: tag.
      .replaceAll("[", "(")
      .replaceAll("]", ")")
      // Python's case folding also matches the dotted and dotless I.
      .replace(/(MED[Iİı]A)\s*:/gi, "$1 –")
      .replace(/<(?=[!@#])/g, "‹")
      .replace(/@(?=everyone|here|channel\b|all\b)/gi, "＠")
  );
}

/** Every line starts with our own words, so none can be a silence marker. */
export function notificationText(needsYou: Item[], attention: Item[] = []): string {
  const entry = ({ agent, title }: Item, why: string) =>
    `• ${inert(`${agent} · ${title}`, 200)}\n  ↳ ${inert(why, 400)}`;
  const part = (heading: string, entries: string[], room: number) => {
    const more = entries.length > room ? [`• and ${entries.length - room} more, listed on the Goals tab`] : [];
    return entries.length > 0 ? [[heading, ...entries.slice(0, room), ...more].join("\n")] : [];
  };
  return [
    ...part(
      `${counted(needsYou.length, "thing needs", "things need")} you`,
      needsYou.map((item) => entry(item, item.evidence)),
      LISTED,
    ),
    ...part(
      `${counted(attention.length, "thing")} may need attention`,
      attention.map((item) => entry(item, `${item.label}: ${item.evidence}`)),
      Math.max(0, LISTED - needsYou.length),
    ),
  ].join("\n\n");
}
