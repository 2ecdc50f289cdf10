import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { MarkdownNode } from "../model/markdown-tree.ts";
import { FaithfulTokenizer } from "./markdown-tokenizer.ts";

const MAY_BE_MARKDOWN = /[*_`~#|>[\\\n]|https?:|&\w+;|^(?:[-+]|\d+[.)]) /;
const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
// The parser's time grows with the square of unmatched marks in one paragraph, and its depth with nested quotes.
const MARKS_PER_PARAGRAPH = 400;
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){10}/m;

/** Short rows are padded to the width of their table, so a small text could make millions of cells. */
function hasSwollenTable(text: string): boolean {
  const lines = text.split(/[\r\n]/);
  const widest = lines.reduce(
    (most, line) => (/^[\s>|:-]+$/.test(line) ? Math.max(most, line.split("|").length) : most),
    0,
  );
  return widest * lines.length > 2 * text.length;
}

class BoundedLexer extends Lexer {
  override inlineTokens(text: string, tokens: Token[] = []): Token[] {
    if ((text.match(/[*_~[<]/g)?.length ?? 0) <= MARKS_PER_PARAGRAPH) return super.inlineTokens(text, tokens);
    tokens.push({ type: "text", raw: text, text });
    return tokens;
  }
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

const unlinked = (node: MarkdownNode): MarkdownNode[] => {
  if (typeof node === "string") return [node];
  const children = node[1].flatMap(unlinked);
  return node[0] === "a" ? children : [[node[0], children]];
};

/** An image becomes a link, so that nothing is fetched until the reader asks. */
function linkNodes(token: Tokens.Link | Tokens.Image): MarkdownNode[] {
  const label = token.type === "link" ? nodes(token.tokens).flatMap(unlinked) : [token.text || "image"];
  const address = decodeHTMLStrict(token.href);
  if (SAFE_LINK.test(address)) return [["a", label, address]];
  // A file's path opens nothing from here, but the reader needs it.
  return address === "" || address === token.text ? label : [...label, ` (${address})`];
}

/** A browser counts on from the first number, so a list that skips some is drawn as one list for each item. */
function listNodes({ ordered, start, items }: Tokens.List): MarkdownNode[] {
  const numbers = items.map(({ raw }) => Number.parseInt(raw, 10));
  const counts = numbers.every((n, index) => n === Number(start) + index) || numbers.every((n) => n === 1);
  if (!ordered || counts) return [[ordered ? "ol" : "ul", nodes(items), String(start)]];
  return items.map((item, index) => ["ol", nodes([item]), String(numbers[index])]);
}

/** Inside a word, a backslash belongs to a Windows path or a pattern. */
function escaped({ raw, text }: Tokens.Escape, before = " ", after = " "): string {
  const isInsideWord = /\S$/.test(before) && /^\S/.test(after);
  return isInsideWord || !"*_`#[]<>|~$".includes(text) ? raw : text;
}

function nodesOf(token: MarkedToken, index: number, siblings: MarkedToken[]): MarkdownNode[] {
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
      return listNodes(token);
    case "escape":
      return [escaped(token, siblings[index - 1]?.raw, siblings[index + 1]?.raw)];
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
    case "image":
    case "link":
      return linkNodes(token);
    case "text":
      return token.tokens ? nodes(token.tokens) : [decodeHTMLStrict(token.raw)];
    case "html":
      return token.block ? [["p", [token.text.trimEnd()]]] : [token.text];
  }
}

/** A small tree for the browser to draw, or nothing when the text is best shown as it is. HTML stays text. */
export function markdownTree(text: string): MarkdownNode[] | undefined {
  if (!MAY_BE_MARKDOWN.test(text) || DEEP_NESTING.test(text) || hasSwollenTable(text)) return undefined;
  return nodes(new BoundedLexer({ gfm: true, tokenizer: new FaithfulTokenizer() }).lex(text));
}
