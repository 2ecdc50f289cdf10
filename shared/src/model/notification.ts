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
export function notificationText(items: Item[]): string {
  const entry = ({ agent, title, evidence }: Item) =>
    `• ${inert(`${agent} · ${title}`, 200)}\n  ↳ ${inert(evidence, 400)}`;
  const lines = [`${counted(items.length, "thing needs", "things need")} you`, ...items.slice(0, LISTED).map(entry)];
  if (items.length > LISTED) lines.push(`• and ${items.length - LISTED} more, listed on the Goals tab`);
  return lines.join("\n");
}
