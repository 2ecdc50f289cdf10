import { useDraft } from "@standup/shared/ui/drafts.ts";
import { useHost } from "@standup/shared/ui/host.ts";
import { PageLink } from "@standup/shared/ui/links.tsx";
import { ErrorText, Warning } from "@standup/shared/ui/primitives.tsx";
import { useAction, useLive } from "@standup/shared/ui/queries.ts";
import { onSubmit, TextBox } from "@standup/shared/ui/text-box.tsx";
import { useEffect, useState } from "react";

/** What is used here of an idea. Plugins share no types. */
interface Started {
  id: string;
  undoFor: number;
  handoff: { error: string | null } | null;
  task: { cause: string | null } | null;
}

/** Starts work through Ideas. The outcome shows in place, because a sheet on a phone covers the toasts. */
export function GiveWork({ agent }: { agent: string }) {
  const { host } = useHost();
  const draft = useDraft(`work:${agent}`);
  const action = useAction({ quiet: true, failure: `Your request about work for ${agent} failed.` });
  const [last, setLast] = useState<Started & { isUndone?: boolean }>();
  const request = (path: string, json?: object) =>
    host
      .request("ideas", `ideas/${path}`, json && JSON.stringify(json))
      .then((idea) => ({ json: async () => idea as Started }));
  const post = (path: string, json = {}) => action.send(request(path, json));
  const route = { $get: ({ id }: Pick<Started, "id">) => request(id), $path: ({ id }: Pick<Started, "id">) => id };
  const followed = useLive("ideas", route, last ?? null, { keepPrevious: false }).data;
  useEffect(() => {
    if (!last?.undoFor) return;
    const timer = setTimeout(setLast, last.undoFor, { ...last, undoFor: 0 });
    return () => clearTimeout(timer);
  }, [last]);

  const canSend = !action.pending && draft.text.trim() !== "";
  async function start() {
    const started = canSend && (await post("start", { agent, text: draft.text }));
    if (!started) return;
    draft.sent();
    setLast(started);
  }
  async function undo({ id }: Started) {
    const parked = await post(`${id}/undo`);
    if (parked) setLast({ ...parked, isUndone: true });
  }
  return (
    <form className="su-give-work" onSubmit={onSubmit(start)}>
      <div className="su-field-row">
        <TextBox
          aria-label={`Give ${agent} work`}
          placeholder={`Give ${agent} work`}
          data-key="w"
          value={draft.text}
          onText={draft.set}
        />
        <button type="submit" className="su-button su-primary" disabled={!canSend}>
          Start
        </button>
      </div>
      <div className="su-actions su-note" role="status">
        {last && (
          <>
            <span>{last.isUndone ? "Taken back, and parked." : `Given to ${agent}.`}</span>
            <PageLink className="su-text-button" to={`/ideas?idea=${last.id}`}>
              Open in Ideas
            </PageLink>
            {last.undoFor > 0 && (
              <button
                type="button"
                className="su-text-button"
                data-key="z"
                onClick={() => action.pending || undo(last)}
              >
                Undo
              </button>
            )}
          </>
        )}
      </div>
      {followed?.task?.cause && <Warning>{followed.task.cause}</Warning>}
      <ErrorText>
        {action.error ?? (followed?.handoff?.error && `It is kept, but did not start. ${followed.handoff.error}`)}
      </ErrorText>
    </form>
  );
}
