import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { MarkdownNode } from "../model/markdown-tree.ts";

const MAY_BE_MARKDOWN = /[*_`~#|>[\\\n]|https?:|^(?:[-+]|\d+[.)]) /;
const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
// The parser's time grows with the square of unmatched marks in one paragraph, and its depth with nested quotes.
const MARKS_PER_PARAGRAPH = 600;
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+] |\d+\. )){20}/m;

function isTooTangled(text: string): boolean {
  const marks = (paragraph: string) => paragraph.match(/[*_~[<]/g)?.length ?? 0;
  return DEEP_NESTING.test(text) || text.split(/\n\n|\n(?=[|*-])/).some((part) => marks(part) > MARKS_PER_PARAGRAPH);
}

const nodes = (tokens: Token[]): MarkdownNode[] => (tokens as MarkedToken[]).flatMap(nodesOf);

function row(cells: Tokens.TableCell[]): MarkdownNode {
  const cell = ({ header, tokens, align }: Tokens.TableCell): MarkdownNode => [
    header ? "th" : "td",
    nodes(tokens),
    align ?? "",
  ];
  return ["tr", cells.map(cell)];
}

function nodesOf(token: MarkedToken): MarkdownNode[] {
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "paragraph":
      return [["p", nodes(token.tokens)]];
    case "heading":
      return [["h", nodes(token.tokens)]];
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return [[token.type, nodes(token.tokens)]];
    case "br":
    case "hr":
      return [[token.type, []]];
    case "code":
      return [["pre", [token.text]]];
    case "codespan":
      return [["code", [token.text]]];
    case "list":
      return [[token.ordered ? "ol" : "ul", nodes(token.items), String(token.start)]];
    case "list_item":
      return [["li", nodes(token.tokens)]];
    case "checkbox":
      return [token.checked ? "☑ " : "☐ "];
    case "table":
      return [
        [
          "table",
          [
            ["thead", [row(token.header)]],
            ["tbody", token.rows.map(row)],
          ],
        ],
      ];
    // An image becomes a link, so that nothing is fetched until the reader asks.
    case "image":
    case "link": {
      const label = token.type === "link" ? nodes(token.tokens) : [token.text || "image"];
      return SAFE_LINK.test(token.href) ? [["a", label, token.href]] : label;
    }
    case "text":
      return token.tokens ? nodes(token.tokens) : [token.text];
    case "html":
      return token.block ? [["p", [token.text.trimEnd()]]] : [token.text];
    default:
      return [token.text];
  }
}

/** A small tree for the browser to draw, or nothing when the text is best shown as it is. HTML stays text. */
export function markdownTree(text: string): MarkdownNode[] | undefined {
  return MAY_BE_MARKDOWN.test(text) && !isTooTangled(text) ? nodes(Lexer.lex(text, { gfm: true })) : undefined;
}
