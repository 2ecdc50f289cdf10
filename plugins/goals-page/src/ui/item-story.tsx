import type { Details, Said } from "@standup/shared/model/details.ts";
import type { MarkdownNode } from "@standup/shared/model/markdown-tree.ts";
import type { Item } from "@standup/shared/model/status.ts";
import { Files } from "@standup/shared/ui/files.tsx";
import { Part } from "@standup/shared/ui/part.tsx";
import { Badge, Time } from "@standup/shared/ui/primitives.tsx";
import { keyOfSaid, Message } from "@standup/shared/ui/said.tsx";
import type { ReactNode } from "react";
import { plainEvidence } from "./item-actions.ts";

interface Props {
  item: Item;
  /** Undefined until it has arrived. */
  whole: { details: Details; questionTree?: MarkdownNode[] } | undefined;
  /** What to do about it. */
  children: ReactNode;
}

function Runs({ runs, told }: Pick<Details, "runs"> & { told: string }) {
  const rows = runs.map(({ at, failed, text }, place) => (
    <details key={at} className="su-run" open={place === 0 && !told.includes(text)}>
      <summary>
        <Badge tone={failed ? "bad" : "good"}>{failed ? "Failed" : "Ran"}</Badge> <Time at={at} />
      </summary>
      <p className="su-note">{text}</p>
    </details>
  ));
  return <div>{rows}</div>;
}

/** What is being decided: the agent's own last words first, then why it is listed, then what led there. */
export function ItemStory({ item, whole, children }: Props) {
  const { said: stored = [], facts = [], files = [], runs = [] } = whole?.details ?? {};
  const { agent, evidence, since, question } = item;
  const asked: Said = { by: "agent", author: agent, text: evidence, at: since, tree: whole?.questionTree };
  // Hermes also files a worker's question as a comment.
  const said = question ? [...stored.filter(({ text }) => !text.endsWith(evidence)), asked] : stored;
  const start = Math.max(
    0,
    said.findLastIndex(({ by }) => by === "agent"),
  );
  const [earlier, latest] = [said.slice(0, start).reverse(), said.slice(start)];
  const why = plainEvidence(item)
    .split("\n")
    .filter((line) => !line || !latest.some(({ text }) => text.includes(line.replace(/…$/, ""))))
    .join("\n")
    .trim();
  return (
    <>
      <div className="su-stack su-latest" aria-live="polite">
        {latest.map((message) => (
          <Message key={keyOfSaid(message)} said={message} leads />
        ))}
        {why && (
          <p className={latest.length > 0 ? "su-note su-written" : "su-callout su-written"} dir="auto">
            {why}
          </p>
        )}
        {children}
      </div>
      <Part title="Files">{files.length > 0 && <Files id={item.id} files={files} />}</Part>
      <Part title={`${question ? "Comments" : "Before that"}${earlier.length > 1 ? ", newest first" : ""}`}>
        {earlier.length > 0 && earlier.map((message) => <Message key={keyOfSaid(message)} said={message} />)}
      </Part>
      {facts.map(([label, value]) => (
        <Part key={label} title={label}>
          {value}
        </Part>
      ))}
      <Part title="Last runs">{runs.length > 0 && <Runs runs={runs} told={evidence} />}</Part>
    </>
  );
}
