export type MarkdownTag =
  | "p"
  | "h"
  | "ul"
  | "ol"
  | "li"
  | "blockquote"
  | "pre"
  | "code"
  | "strong"
  | "em"
  | "del"
  | "a"
  | "br"
  | "hr"
  | "table"
  | "thead"
  | "tbody"
  | "tr"
  | "th"
  | "td";

/** Text, or an element. The third item is a link's address, a list's first number or a cell's alignment. */
export type MarkdownNode = string | [tag: MarkdownTag, children: MarkdownNode[], detail?: string];
