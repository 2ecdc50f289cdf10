import { MessageSquare } from "lucide-react";
import { useRef } from "react";
import { receive, useCoreApi } from "./api.ts";
import { useHost } from "./host.ts";
import { rememberPlace } from "./place.ts";
import { useAction } from "./queries.ts";

interface Props {
  agent: string;
  title: string;
  /** The whole card in words. */
  story(): Promise<string>;
  onOpen?(): unknown;
}

export const spelledOut = (at: string) =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "long" });

/** Opens a new chat that starts from a card. No model is called until the user writes there. */
export function Discuss({ agent, title, story, onOpen }: Props) {
  const { host } = useHost();
  const core = useCoreApi();
  const action = useAction({ failure: `No chat with ${agent} was opened.` });
  const isOpening = useRef(false);

  async function start() {
    const chat = await receive(core.discuss.$post({ json: { agent, title, story: await story() } }));
    await host.importChat(agent, chat);
    return { json: async () => chat.id };
  }

  async function discuss() {
    if (isOpening.current) return;
    isOpening.current = true;
    rememberPlace();
    const sessionId = await action.send(start());
    if (sessionId) {
      await onOpen?.();
      host.openChat(agent, sessionId);
    }
    // The next page takes a moment to arrive, and Back may show this one again as it was left.
    setTimeout(() => Object.assign(isOpening, { current: false }), sessionId ? 2000 : 0);
  }

  return (
    <button
      type="button"
      className="su-button su-quiet"
      data-key="c"
      title={`Open a new chat with ${agent} about this (c)`}
      aria-disabled={action.pending}
      onClick={discuss}
    >
      <MessageSquare className="su-desk-only" aria-hidden /> Discuss
    </button>
  );
}
