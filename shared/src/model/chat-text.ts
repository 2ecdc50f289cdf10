import { maskSecrets } from "./secrets.ts";
import { plainLine } from "./text.ts";

/** Hermes cuts a delivery at 4,000 characters, and puts its own lines around a job's. */
export const MESSAGE_LIMIT = 3500;

const MEANT_AS_MARKDOWN = /(`[^`\n]+`|(?<![^\s(])\*\*[\p{L}\p{N}][^*`\n]*(?<!\s)\*\*(?![\p{L}\p{N}/]))/u;

/**
 * Hermes reads a message as Markdown, has no escape, and drops the marks that it pairs up: `rm *.a *.b` would read
 * `rm .a .b`. Outside code spans and bold phrases, they become look-alikes or are parted by an invisible joiner.
 */
export const keepMarks = (text: string) =>
  text
    .split(MEANT_AS_MARKDOWN)
    .map((part, index) =>
      index % 2 === 1
        ? part
        : part
            .replaceAll("*", "∗")
            .replaceAll("`", "ˋ")
            .replace(/([|~])(?=\1)/g, "$1\u2060"),
    )
    .join("");

/** Hermes and chat apps obey some words in a delivered message. This leaves them readable and inert. */
export function inert(text: string, limit: number): string {
  return (
    keepMarks(plainLine(maskSecrets(text.slice(0, limit * 4)), limit))
      // Hermes deletes [[as_document]] from a message, which could join the halves of a MEDIA: tag.
      .replaceAll("[", "(")
      .replaceAll("]", ")")
      // Python's case folding also matches the dotted and dotless I.
      .replace(/(MED[Iİı]A)\s*:/gi, "$1 –")
      .replace(/<(?=[!@#]|img)/gi, "‹")
      .replace(/@(?=everyone|here|channel\b|all\b)/gi, "＠")
  );
}

/** A gateway's reply also attaches any file whose path it holds. An invisible joiner before each dot prevents that. */
export const inertReply = (text: string, limit: number) =>
  inert(text, limit).replace(/(?<![/:\w.])(?:[a-z]:)?[/\\]\S*/gi, (path) => path.replaceAll(".", "\u2060."));

/** The Goals tab, with an item open if one is given. */
export const goalsLink = (dashboardUrl: string, item?: string) =>
  `${dashboardUrl}/goals${item ? `?${new URLSearchParams({ item })}` : ""}`;

/** The first of these versions, each shorter than the one before, that fits in a message. */
export function fitted(versions: Iterable<string>): string {
  let text = "";
  for (text of versions) if (text.length <= MESSAGE_LIMIT) break;
  return text;
}
