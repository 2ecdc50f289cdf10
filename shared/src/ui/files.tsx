import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { TaskFile } from "../model/details.ts";
import { useCoreApi } from "./api.ts";
import { ErrorText } from "./primitives.tsx";
import { useLive } from "./queries.ts";
import "./details.css";

const sizeOf = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** Text stays text, whatever its kind, and an image arrives as data, so a file can neither run nor fetch anything. */
function Preview({ id, file: { index, name } }: { id: string; file: TaskFile }) {
  const { data, error } = useLive("file", useCoreApi().file, { query: { id, index: String(index) } });
  if (!data) return error ? <ErrorText>{error}</ErrorText> : <p className="su-note">Loading…</p>;
  if (data.kind === "none") return <p className="su-note">{data.why}</p>;
  if (data.kind === "image") return <img src={data.url} alt={name} />;
  return (
    <div className="su-prose">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0}>{data.text}</pre>
      {data.cut && <p className="su-note">This is only the start of the file.</p>}
    </div>
  );
}

function File({ id, file, startsOpen }: { id: string; file: TaskFile; startsOpen: boolean }) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <div className="su-file">
      <button type="button" className="su-fold-button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <ChevronRight aria-hidden /> <bdi className="su-line">{file.name}</bdi>
        <span className="su-count">{file.size === null ? "no preview" : sizeOf(file.size)}</span>
      </button>
      {isOpen && <Preview id={id} file={file} />}
    </div>
  );
}

/** The files of the task that `id` names. */
export function Files({ id, files, opensFirst = false }: { id: string; files: TaskFile[]; opensFirst?: boolean }) {
  return (
    <div>
      {files.map((file, place) => (
        <File
          key={`${file.index} ${file.name} ${file.size}`}
          id={id}
          file={file}
          startsOpen={opensFirst && place === 0}
        />
      ))}
    </div>
  );
}
