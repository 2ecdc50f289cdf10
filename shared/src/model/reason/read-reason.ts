import { languagesOf } from "./detect-language.ts";
import type { Language } from "./language.ts";
import { createReader, type Reader, type Verdict } from "./reader.ts";

export type ReasonReading = { kind: "user" | "stopped" | "achieved"; matched: string | null };

/** A judge states its conclusion first or last, so a longer reason is read at its two ends. */
const END_LENGTH = 1000;

const readers = new Map<Language, Reader>();

/**
 * Reads a judge's reason: must the human supply something, did the work stop for another cause, or
 * neither? `matched` is the words of `text` that decided it.
 */
export function readReason(text: string, verdict: Verdict): ReasonReading {
  const pieces = text.length <= 2 * END_LENGTH ? [text] : [text.slice(0, END_LENGTH), text.slice(-END_LENGTH)];
  let stop: ReasonReading | undefined;
  for (const piece of pieces) {
    for (const language of languagesOf(piece)) {
      const finding = readerFor(language)(piece, verdict);
      if (finding?.kind === "user") return finding;
      stop ??= finding;
    }
  }
  return stop ?? { kind: verdict === "done" ? "achieved" : "stopped", matched: null };
}

function readerFor(language: Language): Reader {
  const reader = readers.get(language) ?? createReader(language);
  readers.set(language, reader);
  return reader;
}
