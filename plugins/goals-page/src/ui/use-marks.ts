import type { Item, ListName } from "@standup/shared/model/status.ts";
import { counted } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import { type Sent, useCoreApi } from "@standup/shared/ui/api.ts";
import { useAction } from "@standup/shared/ui/queries.ts";
import { toast } from "@standup/shared/ui/toast.tsx";

export type OpenList = Exclude<ListName, "setAside">;

const after = (snooze: number | undefined) => (snooze ? iso(Date.now() + snooze) : null);

/** Setting items aside. `snooze` is a length of time; without it they are marked handled. */
export function useMarks() {
  const { send, ifStillShown } = useAction();
  const { marks } = useCoreApi();
  const restore = (ids: string[]) => send(marks.undo.$post({ json: { ids } }));

  async function setAside(
    request: Sent<{ ids: string[] }>,
    snooze: number | undefined,
    title?: string,
  ): Promise<boolean> {
    const marked = await send(request);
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
    markOne: ({ id, occurrence, title }: Item, snooze?: number) =>
      setAside(marks.$post({ json: { id, occurrence, until: after(snooze) } }), snooze, title),
    markOlder: (what: { list: OpenList; before: string; agent: string | undefined }, snooze?: number) =>
      setAside(marks.older.$post({ json: { ...what, until: after(snooze) } }), snooze),
  };
}
