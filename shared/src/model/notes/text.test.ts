import { decodeHTMLStrict } from "entities/decode";
import fc from "fast-check";
import { Lexer, marked, type Token } from "marked";
import { expect, test } from "vitest";
import { markdownTree } from "../../server/markdown.ts";
import { plainLine } from "../text.ts";
import { blocksOf, noteText } from "./text.ts";

const PIECES = [
  ...["[[Secret]]", "![[Secret]]", "![x](https://example.com/p.png)", "[x](obsidian://open)", "obsidian://open"],
  ...["#tag", "#", "<img src=x>", "<!--", "<% tp.user.x() %>", "<", "%>", "{{date}}", "{", "`= this.file`", "`$= dv`"],
  ...["```dataviewjs\n", "```\n", "~~~query\n", "    ", "due:: now", "[due:: now]", ":", "%%", "%", "$x$", "==", "="],
  ...[
    "---\n",
    "\n",
    "\n\n",
    "\r",
    "\u2028",
    "> [!note]",
    "> ",
    "- [ ] ",
    "- ",
    "1. ",
    "## ",
    "^block",
    "[^1]",
    "[",
    "]",
  ],
  ...[
    "|a|b|\n|-|-|\n|",
    "|",
    "\\",
    "*",
    "**",
    "_",
    "!",
    "(",
    ")",
    "&num;",
    "&#91;",
    "&lt;",
    "&",
    "\u1fef",
    " ",
    "word",
    "/",
  ],
];
const text = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary" })), {
    maxLength: 14,
  })
  .map((pieces) => pieces.join(""));
const SEEDED = {
  seed: 14,
  numRuns: 2000,
  examples: [["-     \u2028#tag"], ["https://example.com/`$= dv`"]] as [string][],
};

const blocks = (words: string) => blocksOf(markdownTree(words) ?? [words]);

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(new Lexer({ gfm: true }).lex(markdown), (token) => void tokens.push(token));
  return tokens;
}

function expectInert(markdown: string): void {
  // What Obsidian's plugins look for in the raw file, code included.
  expect(markdown).not.toMatch(/\[\[|!\[|<[%\w!/]|\{\{|::|%%/);
  for (const token of tokensOf(markdown)) {
    expect(token.type).not.toMatch(/html|image|codespan|def|checkbox|hr/);
    if (token.type === "link") expect(token.raw).not.toMatch(/^[[<]/);
    if (token.type === "code") expect(`${token.lang} ${token.text.trim()}`).toMatch(/^text (?!\$?=)/);
    if (token.type === "text" && !token.tokens) expect(token.raw).not.toMatch(/(^|\s)#\S|[$^]|==|obsidian:\/\//);
  }
}

test("no words of an agent act in Obsidian, as a line or as a longer text", () => {
  fc.assert(
    fc.property(text, (words) => {
      expectInert(noteText(words));
      expectInert(blocks(words));
    }),
    SEEDED,
  );
});

test("a line reads just as it was written", () => {
  fc.assert(
    fc.property(text, (words) => {
      const html = marked.parse(noteText(words), { gfm: false, async: false });
      expect(decodeHTMLStrict(html.replace(/^<p>|<\/p>\n$/g, ""))).toBe(plainLine(words.normalize()));
    }),
    SEEDED,
  );
});

test("ordinary words and web addresses need no escapes", () => {
  const line = "Fixed user_id in C# (3.5% faster): see https://example.com/a_b?x=1&y=2#top, R&D!";
  expect(noteText(line)).toBe(line);
});

test("a longer text keeps its lists, tables and code, and shows where a link leads", () => {
  const written =
    "# Plan\n\n2. Ask [them](https://example.com)\n3. **Pay**\n\n| a | b |\n|-|-|\n| 1 | #2 |\n\n```sh\nls *.md\n```";
  expect(blocks(written)).toBe(
    "### Plan\n\n2. Ask them (https://example.com)\n3. Pay\n\n| a | b |\n| --- | --- |\n| 1 | \\#2 |\n\n```text\nls *.md\n```",
  );
});
