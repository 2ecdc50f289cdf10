import type { Item } from "@standup/shared/model/status.ts";
import { counted } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import { useAction } from "@standup/shared/ui/queries.ts";
import { toast } from "@standup/shared/ui/toast.tsx";

/** Setting items aside. `snooze` is a length of time; without it they are marked handled. */
export function useMarks() {
  const { send, ifStillShown } = useAction<{ ids: string[] }>();
  const restore = (ids: string[]) => send("marks/undo", { ids });

  async function setAside(path: string, what: object, snooze: number | undefined, title?: string): Promise<boolean> {
    const marked = await send(path, { ...what, until: snooze ? iso(Date.now() + snooze) : null });
    if (!marked) return false;
    const { ids } = marked;
    if (ids.length === 0 && !title) {
      toast({ text: "Nothing is that old. Choose a later date." });
      return false;
    }
    const text = `${snooze ? "Snoozed" : "Marked handled"}: ${title ?? counted(ids.length, "item")}`;
    toast({ text, undo: () => restore(ids) });
    return true;
  }

  return {
    restore,
    ifStillShown,
    markOne: ({ id, occurrence, title }: Item, snooze?: number) => setAside("marks", { id, occurrence }, snooze, title),
    markOlder: (what: { list: string; before: string; agent: string | undefined }, snooze?: number) =>
      setAside("marks/older", what, snooze),
  };
}
