import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { useHost } from "./host.ts";
import { ChatLink } from "./links.tsx";
import { Panel } from "./panel.tsx";
import { toast } from "./toast.tsx";

const TIME_TO_READ = 1200;

interface Props {
  agent: string;
  sessionId: string | null;
  text(): string | Promise<string>;
  onOpen?(): unknown;
}

/** Opens the chat that something came from. Without one it copies the text, since Hermes cannot prefill a new chat. */
export function Discuss({ agent, sessionId, text, onOpen }: Props) {
  const { host } = useHost();
  const [uncopied, setUncopied] = useState<string | null>(null);

  async function discuss() {
    const opened = onOpen?.();
    if (sessionId) return Promise.resolve(opened).then(() => host.openChat(agent, sessionId));
    const copy = await text();
    try {
      await navigator.clipboard.writeText(copy);
    } catch {
      // Browsers keep the clipboard from pages served over plain http.
      return setUncopied(copy);
    }
    toast({ text: `Copied. Paste it into the new chat with ${agent}.` });
    setTimeout(() => host.openChat(agent), TIME_TO_READ);
  }

  const title = sessionId ? `Open the chat with ${agent} (c)` : `Copy this and open a new chat with ${agent} (c)`;
  return (
    <>
      <button type="button" className="su-button su-quiet" data-key="c" title={title} onClick={discuss}>
        <MessageSquare aria-hidden /> Discuss
      </button>
      {uncopied !== null && (
        <Panel label="Discuss" onClose={() => setUncopied(null)}>
          <p>This browser would not let the page copy. Copy the text, then paste it into the new chat.</p>
          <textarea
            className="su-input"
            aria-label="Text to copy"
            rows={10}
            readOnly
            value={uncopied}
            onFocus={({ target }) => target.select()}
          />
          <ChatLink className="su-button su-primary" agent={agent} sessionId="">
            New chat with {agent}
          </ChatLink>
        </Panel>
      )}
    </>
  );
}
