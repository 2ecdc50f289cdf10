import { useState } from "react";
import type { Said } from "../model/details.ts";
import { Expandable, Markdown } from "./markdown.tsx";
import { Time } from "./primitives.tsx";
import "./details.css";

export const keyOfSaid = ({ by, at, text }: Said) => `${by} ${at} ${text}`;

/** A message or a comment. One that `leads` is never folded. */
export function Message({ said: { by, author, at, text, tree }, leads }: { said: Said; leads?: boolean }) {
  const [expanded, setExpanded] = useState(false);
  const words = <Markdown text={text} tree={tree} />;
  return (
    <div className={`su-said su-stack ${leads ? "su-card" : ""}`} data-by={by}>
      <p className="su-meta">
        <span className="su-agent">{author}</span> {at && <Time at={at} />}
      </p>
      {leads ? (
        words
      ) : (
        <Expandable expanded={expanded} cut={false} onToggle={() => setExpanded(!expanded)}>
          {words}
        </Expandable>
      )}
    </div>
  );
}
