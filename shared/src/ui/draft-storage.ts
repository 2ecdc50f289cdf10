const PREFIX = "hermes-standup:draft:";

export interface Draft {
  text: string;
  until: number;
  isMasked?: boolean;
  /** Of a draft as typed: the masked text that it stands in for. */
  over?: string;
}

/** Drafts in one of the browser's stores, or in memory when that is full or turned off. */
export function draftStorage(name: "localStorage" | "sessionStorage") {
  const unsaved = new Map<string, Draft | null>();
  return {
    get(key: string): Draft | null {
      try {
        return unsaved.has(key) ? (unsaved.get(key) ?? null) : JSON.parse(window[name].getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    set(key: string, draft: Draft | null): void {
      try {
        if (draft) window[name].setItem(PREFIX + key, JSON.stringify(draft));
        else window[name].removeItem(PREFIX + key);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, draft);
      }
    },
    keys(start: string): string[] {
      try {
        return Object.keys(window[name]).flatMap((key) =>
          key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [],
        );
      } catch {
        return [];
      }
    },
  };
}
