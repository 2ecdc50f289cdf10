import { Paperclip } from "lucide-react";
import { useState } from "react";
import type { Papers } from "../model/details.ts";
import { counted } from "../model/text.ts";
import { NOT_LOADED } from "./primitives.tsx";
import { OnDemand } from "./register.tsx";

const load = () => import("./task-papers-view.tsx");

/** On a card: names a task's files and comments, and shows them on request. */
export function TaskPapers({ papers }: { papers: Papers | null }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!papers) return null;
  const { id, files, comments } = papers;
  return (
    <div className="su-stack">
      <button
        type="button"
        className="su-text-button su-papers"
        data-key="f"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Paperclip aria-hidden />
        <bdi className="su-line">{[...(comments > 0 ? [counted(comments, "comment")] : []), ...files].join(" · ")}</bdi>
      </button>
      {isOpen && <OnDemand load={load} props={{ id }} failure={NOT_LOADED} />}
    </div>
  );
}
