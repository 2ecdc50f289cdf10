import { Tokenizer, type Tokens } from "marked";

// A mark straight after one of these is part of a sum, a name or a path: 2*3*4, (a+b)*c, src/**, obj.__len__.
const GLUES = /[A-Za-z\d)/\\]/;
const NAME = /^(?:__\w+__|_\w+_(?=\.\w|[(/\\]))/;
const WIDE_PUNCTUATION = /[，。、；：！？（）【】「」『』《》“”‘’…]/;

const FIRST_LINES = /^(?:.+(?:\n|$)){1,20}/;
// A gap of several spaces that ends no sentence, in a line that is no list item or table row.
const COLUMNS = /^(?![ \t]*(?:[-*>|]|\d+[.)]) )[^|]*[^\s.!?:|] {2,}\S[^|]*$/;

/** Whether a block is a command's output that came without a fence: aligned columns, or a diff. */
function isOutput(block: string): boolean {
  if (/^#|^ *(?:```|~~~)/m.test(block)) return false;
  const lines = block.split("\n", 2);
  return (lines.length === 2 && lines.every((line) => COLUMNS.test(line))) || (/^\+/m.test(block) && /^-/m.test(block));
}

const cellCount = (row: string) =>
  row
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/).length;

/** Declines the Markdown that would change a figure, a name or a path, or drop a part of the text. */
export class FaithfulTokenizer extends Tokenizer {
  /** A log line such as `[ERROR]: timeout` reads as a link definition, which would not be shown. */
  override def(): undefined {}

  override fences(src: string): Tokens.Code | undefined {
    if (!isOutput(FIRST_LINES.exec(src)?.[0] ?? "")) return super.fences(src);
    const raw = src.split("\n\n", 1)[0] ?? src;
    return { type: "code", raw, text: raw.trimEnd() };
  }

  /** One tilde is a range, or means "about". */
  override del(src: string, masked: string, before = "") {
    return src.startsWith("~~") && !GLUES.test(before) ? super.del(src, masked, before) : undefined;
  }

  override emStrong(src: string, masked: string, before = "") {
    const marks = /^(?:\*+|_+)/.exec(src)?.[0];
    if (!marks) return undefined;
    const isProduct = /\p{L}/u.test(before) && /^\*\d/.test(src);
    if (!GLUES.test(before) && !isProduct && !NAME.test(src)) return super.emStrong(src, masked, before);
    // Taken as a whole, or the rest of the run would be tried as a shorter mark. The lexer accepts any token here.
    const raw = NAME.exec(src)?.[0] ?? marks;
    return { type: "text", raw, text: raw } as unknown as Tokens.Em;
  }

  /** Chinese and Japanese put no space after an address. */
  override url(src: string) {
    const link = super.url(src);
    const end = link?.raw.search(WIDE_PUNCTUATION) ?? -1;
    return end < 0 ? link : super.url(src.slice(0, end));
  }

  /** A line that starts with a plus is an addition far more often than a bullet. */
  override list(src: string) {
    return /^ *\+/.test(src) ? undefined : super.list(src);
  }

  /** Cells beyond those of the heading row would be dropped. */
  override table(src: string) {
    const table = super.table(src);
    return table?.raw.split("\n").every((row) => cellCount(row) <= table.header.length) ? table : undefined;
  }
}
