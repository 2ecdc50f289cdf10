import { useSyncExternalStore } from "react";
import { DAY } from "../model/time.ts";

// Every field keeps its text here, so that it outlives the field, the tab and the page.

const PREFIX = "hermes-standup:draft:";
const KEPT_FOR = 30 * DAY;

type Draft = { text: string; until: number };

/** What the browser would not store, because its storage is full or turned off. */
const unsaved = new Map<string, Draft | null>();
const listeners = new Set<() => void>();

function load(key: string): Draft | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function save(key: string, draft: Draft | null): void {
  try {
    if (draft) localStorage.setItem(PREFIX + key, JSON.stringify(draft));
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, draft);
  }
  for (const listener of listeners) listener();
}

function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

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

export function dropOldDrafts(): void {
  for (const key of storedKeys("")) if ((load(key)?.until ?? 0) < Date.now()) save(key, null);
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
