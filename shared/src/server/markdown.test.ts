import fc from "fast-check";
import { expect, test } from "vitest";
import type { MarkdownNode } from "../model/markdown-tree.ts";
import { markdownTree } from "./markdown.ts";

/** Elements as `tag=detail(children)`, so that they cannot be mistaken for HTML that stayed text. */
const outline = (nodes: MarkdownNode[] = []): string =>
  nodes
    .map((node) => (typeof node === "string" ? node : `${node[0]}${node[2] ? `=${node[2]}` : ""}(${outline(node[1])})`))
    .join("");

test.each([
  ["# Title\n**a** _b_ `<c>`", "h(Title)p(strong(a) em(b) code(<c>))"],
  ["3. a\n4. b", "ol=3(li(a)li(b))"],
  ["- [x] a", "ul(li(☑ a))"],
  ["```sh\na &amp; <b>\n```", "pre(a &amp; <b>)"],
  ["| a |\n|--:|\n| 1 |", "table(thead(tr(th=right(a)))tbody(tr(td=right(1))))"],
  ["<script>alert(1)</script>\n", "p(<script>alert(1)</script>)"],
  ["*a* <img src=x onerror=y>", "p(em(a) <img src=x onerror=y>)"],
  ["![chart](https://example.com/a.png)", "p(a=https://example.com/a.png(chart))"],
  ["[![ci](https://example.com/a.svg)](https://example.com)", "p(a=https://example.com(ci))"],
  [
    "[a](jav&#97;script:x) [b](data:text/html,x) [c](//x.example)",
    "p(a (javascript:x) b (data:text/html,x) c (//x.example))",
  ],
  ["[the report](reports/q4.md) [a.md](a.md)", "p(the report (reports/q4.md) a.md)"],
  [
    "详情见https://example.com/report，请在周五前回复。",
    "p(详情见a=https://example.com/report(https://example.com/report)，请在周五前回复。)",
  ],
  [
    "~~old~~ 结果**很好** ***a*** (*b*) __two words__",
    "p(del(old) 结果strong(很好) em(strong(a)) (em(b)) strong(two words))",
  ],
  ["\\*as is\\*", "p(*as is*)"],
  ["3. a\n7. b", "ol=3(li(a))ol=7(li(b))"],
  ["R&amp;D &lt;b&gt; &#38;amp; &copy; AT&T", "p(R&D <b> &amp; © AT&T)"],
  ["[a](https://example.com/?a=1&amp;b=2&copy=3)", "p(a=https://example.com/?a=1&b=2&copy=3(a))"],
  ["[ERROR]: timeout\nRetrying", "p([ERROR]: timeout\nRetrying)"],
])("%j is drawn as %j", (text, expected) => {
  expect(outline(markdownTree(text))).toBe(expected);
});

test.each([
  "预计需要3~5天，费用10~20元",
  "100~200ms to 300~400ms, ~5 or ~6~",
  "__init__.py and __main__.py call obj.__len__()",
  "2*3*4 and 2**3**4 and (a+b)*c*(d) and 3箱*5元*2",
  "src/**/*.ts and lib/**/*.js",
  "C:\\tmp\\_old and \\\\server\\share\\*.log and \\d+\\.\\d+",
  "+ 5 added",
  "| a |\n|-|\n| 1 | 2 |",
])("%j reads as written", (text) => {
  expect(outline(markdownTree(text))).toBe(`p(${text})`);
});

test.each([
  "Filesystem      Size  Used Avail Use% Mounted on\n/dev/sda1        50G   20G   30G  40% /\ntmpfs 1G",
  "--- a/price.txt\n+++ b/price.txt\n@@ -1 +1 @@\n- 10\n+ 12",
  "- old *a*\n+ new *b*",
])("the output %j keeps its lines and columns", (text) => {
  expect(outline(markdownTree(`${text}\n\n**Done**`))).toBe(`pre(${text})p(strong(Done))`);
});

test("plain text needs no tree, and a long table or list is still drawn", () => {
  expect(markdownTree("All 3 checks passed.")).toBeUndefined();
  expect(markdownTree(`| a | b |\n|-|-|\n${"| **x** | y_z |\n".repeat(1500)}`)?.[0]?.[0]).toBe("table");
  expect(markdownTree("1. **x** [y]\n".repeat(1500))?.[0]?.[0]).toBe("ol");
});

test.each([
  ...["1) ", "> ", "-\t", "_a\n*", "~a\n|", "*a ", "[", "[a]("].map((unit) => unit.repeat(32_000 / unit.length)),
  ...["\n", "\r"].map((end) => ["a|".repeat(2000), "-|".repeat(2000), ...Array(9000).fill("a")].join(end)),
  `[a]: https://example.com/${"x".repeat(16_000)}\n\n${"[a]\n\n".repeat(3000)}`,
])("tangled text %# neither throws nor swells", (text) => {
  expect(JSON.stringify(markdownTree(text) ?? text).length).toBeLessThan(4 * text.length);
});

test("no text gives a link that is not to the web or to mail", () => {
  const pieces = [
    "[a](",
    "![",
    "]",
    ")",
    "<",
    ">",
    "javascript:",
    "https://x.example",
    "&#106;",
    "\n",
    " ",
    "*",
    "|",
    "- ",
  ];
  const addresses = (nodes: MarkdownNode[]): (string | undefined)[] =>
    nodes.flatMap((node) =>
      typeof node === "string" ? [] : [...(node[0] === "a" ? [node[2]] : []), ...addresses(node[1])],
    );
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20, size: "max" }), (text) =>
    addresses(markdownTree(text) ?? []).every((address) => /^(?:https?:\/\/|mailto:)/.test(address ?? "")),
  );
  fc.assert(property, { seed: 4, numRuns: 2000 });
});
