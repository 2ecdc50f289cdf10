import type { MarkdownNode } from "../markdown-tree.ts";
import { plainLine, plainText } from "../text.ts";

// Plugins look for their commands in the raw file, so each pair is broken up and no `<` is left at all.
const MARK_PATTERNS = [
  /[\\`*[\]<>~$^|{}]/,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  /&(?=#?\w+;)/,
  /(?<![\p{L}\p{N}/])#/u,
  /(?<=:):|(?<=%)%|(?<==)=/,
  // Any address but a web page's could have Obsidian or another program do something.
  /(?<=(?<!\bhttps?):)\/(?=\/)/,
  /^[-+=]|(?<=^\d+)[.)]/,
];
// Ruling out letters, digits and spaces first saves most of the time.
const MARKS = new RegExp(`(?=[^a-zA-Z0-9 ])(?:${MARK_PATTERNS.map(({ source }) => source).join("|")})`, "gu");

// Inside an address that turns into a link, an escape would not hold. So such an address stays text.
const ADDRESS_WITH_ESCAPES = /(?:(?<=:)\/(?=\/)|(?<=www)\.)(?=\S*(?:\\|&lt;))/gi;

/** One line that Obsidian and its plugins show as written. It is composed first, as an editor might do later. */
export const noteText = (words: string, limit = Infinity) =>
  plainLine(words.normalize(), limit)
    .replace(MARKS, (mark) => (mark === "<" ? "&lt;" : `\\${mark}`))
    .replace(ADDRESS_WITH_ESCAPES, "\\$&");

// Templater and Dataview act inside code blocks too, where nothing can be escaped.
const ACTS_IN_CODE = /```|~~~|<[%\w!/]|\[\[|!\[|\{\{|::|%%|^\s*\$?=/;

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => noteText(line))
    .filter(Boolean)
    .join("\n");

function codeBlock(text: string): string {
  const code = plainText(text.normalize()).replace(/[\u2028\u2029]/g, "\n");
  return ACTS_IN_CODE.test(code) ? linesOf(code) : `\`\`\`text\n${code}\n\`\`\``;
}

/** Emphasis is dropped and a link shows its address, so that a line is escaped as a whole. */
function wordsOf(node: MarkdownNode): string {
  if (typeof node === "string") return node;
  const [tag, children, address] = node;
  const words = children.map(wordsOf).join("");
  if (tag === "br") return "\n";
  if (tag === "del") return `~~${words}~~`;
  return tag === "a" && address !== words ? `${words} (${address})` : words;
}

const childrenOf = (node: MarkdownNode) => (typeof node === "string" ? [node] : node[1]);

function table(parts: MarkdownNode[]): string {
  const [head = [], ...rows] = parts
    .flatMap(childrenOf)
    .map((row) => childrenOf(row).map((cell) => noteText(wordsOf(cell))));
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function list(items: MarkdownNode[], markOf: (index: number) => string): string {
  const item = (node: MarkdownNode, mark: string) =>
    mark + blocksOf(childrenOf(node)).replace(/\n(?=.)/g, `\n${" ".repeat(mark.length)}`);
  return items.map((node, index) => item(node, markOf(index)).trimEnd()).join("\n");
}

/** Undefined for what is part of a line. */
function blockOf(node: MarkdownNode): string | undefined {
  if (typeof node === "string") return undefined;
  const [tag, children, first] = node;
  if (tag === "p") return linesOf(wordsOf(node));
  if (tag === "h") return `### ${noteText(wordsOf(node))}`;
  if (tag === "pre") return codeBlock(wordsOf(node));
  if (tag === "blockquote") return `> ${blocksOf(children).replaceAll("\n", "\n> ")}`;
  if (tag === "ul") return list(children, () => "- ");
  if (tag === "ol") return list(children, (index) => `${Number(first) + index}. `);
  if (tag === "table") return table(children);
  return tag === "hr" ? "" : undefined;
}

/** An agent's Markdown, written anew with its paragraphs, lists, tables and code, and nothing that acts. */
export function blocksOf(nodes: MarkdownNode[]): string {
  const blocks: string[] = [];
  let loose = "";
  for (const node of nodes) {
    const block = blockOf(node);
    if (block !== undefined) blocks.push(linesOf(loose), block);
    loose = block === undefined ? loose + wordsOf(node) : "";
  }
  return [...blocks, linesOf(loose)].filter(Boolean).join("\n\n");
}
