import { createElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { MarkdownNode } from "../model/markdown-tree.ts";

function draw(node: MarkdownNode): ReactNode {
  if (typeof node === "string") return node;
  const [tag, nodes, detail] = node;
  const children = nodes.map(draw);
  switch (tag) {
    case "a":
      return createElement("a", { href: detail, target: "_blank", rel: "noopener noreferrer" }, ...children);
    // An agent's headings must not join the page's outline.
    case "h":
      return createElement("p", { className: "su-prose-heading" }, ...children);
    case "ol":
      return createElement("ol", { start: Number(detail) }, ...children);
    case "th":
    case "td":
      return createElement(
        children.length > 0 ? tag : "td",
        { style: { textAlign: detail || undefined } },
        ...children,
      );
    case "pre":
      return createElement(tag, { tabIndex: 0 }, ...children);
    case "table":
      return createElement("div", { className: "su-table", tabIndex: 0 }, createElement(tag, null, ...children));
    default:
      return createElement(tag, null, ...children);
  }
}

interface Props {
  text: string;
  tree: MarkdownNode[] | undefined;
}

export function Markdown({ text, tree }: Props) {
  return createElement(
    "div",
    { className: "su-prose", dir: "auto" },
    ...(tree ?? [["p", [text]] satisfies MarkdownNode]).map(draw),
  );
}

/** Holds long content to a few lines until it is expanded. `cut` says that the server has more than was sent. */
export function Expandable({
  expanded,
  cut,
  onToggle,
  children,
}: {
  expanded: boolean;
  cut: boolean;
  onToggle(): void;
  children: ReactNode;
}) {
  const ref = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box?.firstElementChild || expanded) return;
    const observer = new ResizeObserver(() => setOverflows(box.scrollHeight > box.clientHeight + 2));
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, [expanded]);
  return (
    <>
      <div ref={ref} className={expanded ? undefined : "su-clamp"} data-overflows={overflows || undefined}>
        <div className="su-stack">{children}</div>
      </div>
      {(expanded || overflows || cut) && (
        <button type="button" className="su-text-button" data-key="Enter" aria-expanded={expanded} onClick={onToggle}>
          {expanded ? "Show less" : "Show all"}
        </button>
      )}
    </>
  );
}
