import { useSyncExternalStore } from "react";
import { DAY } from "../model/time.ts";
import { type Draft, draftStorage } from "./draft-storage.ts";

// Every field keeps its text here, so that it outlives the field, the tab and the page. The next person at this
// computer may read what lasts, so that is masked, and the text as typed stays with the browser tab.

const KEPT_FOR = 30 * DAY;

/** Stands where a secret was not kept. No request may carry it. */
export const LOST_SECRET = "[masked: type it again]";

const lasting = draftStorage("localStorage");
const typed = draftStorage("sessionStorage");
const listeners = new Set<() => void>();

/** Loaded with the first draft, because it is too large to come with every tab. */
let mask: ((text: string) => string) | undefined;

async function loadMask(): Promise<void> {
  const { MASK, maskSecrets } = await import("../model/secrets.ts");
  // A thought that is being reworded has masks of its own, for which the server has the secrets.
  mask = (text) =>
    text
      .split(MASK)
      .map((part) => maskSecrets(part).replaceAll(MASK, LOST_SECRET))
      .join(MASK);
}

function load(key: string): Draft | null {
  const [kept, own] = [lasting.get(key), typed.get(key)];
  // Otherwise another browser tab has changed or sent it since.
  return own && own.over === kept?.text ? own : kept;
}

function save(key: string, draft: Draft | null): void {
  if (!draft || draft.isMasked) lasting.set(key, draft);
  else if (mask) lasting.set(key, { text: mask(draft.text), until: draft.until, isMasked: true });
  // If that fails, the next key or visit tries again.
  else
    loadMask().then(
      () => save(key, load(key)),
      () => {},
    );
  const over = lasting.get(key)?.text;
  typed.set(key, draft && draft.text !== over ? { ...draft, over } : null);
  for (const listener of listeners) listener();
}

const storedKeys = (start: string) => new Set([...lasting.keys(start), ...typed.keys(start)]);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Sets how much longer the drafts whose keys begin with `start` are kept. */
export function keepDrafts(start: string, length = KEPT_FOR): void {
  for (const key of storedKeys(start)) {
    const draft = load(key);
    save(key, draft && length > 0 ? { ...draft, until: Date.now() + length } : null);
  }
}

/** Saving the others anew masks any that is not masked yet. */
export function dropOldDrafts(): void {
  for (const key of storedKeys("")) {
    const draft = load(key);
    save(key, draft && draft.until >= Date.now() ? draft : null);
  }
}

export function useDraft(key: string) {
  const read = () => load(key)?.text ?? "";
  const text = useSyncExternalStore(subscribe, read);
  const set = (typed: string) => save(key, typed ? { text: typed, until: Date.now() + KEPT_FOR } : null);
  return {
    text,
    set,
    /** Removes the text that was sent, and leaves what has been typed since. */
    sent: () => read().startsWith(text) && set(read().slice(text.length).trimStart()),
  };
}
