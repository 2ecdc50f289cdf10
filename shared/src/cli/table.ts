import { eastAsianWidth } from "get-east-asian-width";
import { plainLine } from "../model/text.ts";

const GAP = "  ";
const NARROWEST = 16;
const PIPED_WIDTH = 200;
const CELL_LIMIT = 300;

const columnsOf = (character: string) =>
  character <= "~" ? 1 : /[\p{Mn}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
const widthOf = (text: string) =>
  /^[ -~]*$/.test(text) ? text.length : [...text].reduce((width, character) => width + columnsOf(character), 0);

function fit(text: string, width: number): string {
  const spare = width - widthOf(text);
  if (spare >= 0) return text + " ".repeat(spare);
  let kept = "";
  let left = width - 1;
  for (const character of text) {
    if (columnsOf(character) > left) break;
    left -= columnsOf(character);
    kept += character;
  }
  return `${kept}…${" ".repeat(left)}`;
}

/** Aligned columns that fit the terminal. Every cell is made safe to print; the widest ones are cut. */
export function table(rows: string[][], indent = ""): string {
  const cells = rows.map((row) => row.map((cell) => plainLine(cell, CELL_LIMIT)));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0),
  );
  let excess =
    widths.reduce((sum, width) => sum + width + GAP.length, indent.length) - (process.stdout.columns || PIPED_WIDTH);
  for (; excess > 0 && Math.max(...widths) > NARROWEST; excess--) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return cells
    .map((row) => (indent + row.map((cell, column) => fit(cell, widths[column] ?? 0)).join(GAP)).trimEnd())
    .join("\n");
}

/** A heading with its count, and the rows under it. A row's note gets lines of its own, which no column cuts. */
export function titled(heading: string, rows: string[][], notes: (string | null)[] = []): string {
  const lines = rows.length > 0 ? table(rows, "  ").split("\n") : [];
  const withNote = (line: string, note?: string | null) =>
    [line, ...(note ? note.split("\n") : []).map((part) => plainLine(part, CELL_LIMIT))].join("\n    ");
  return [`${heading} (${rows.length})`, ...lines.map((line, index) => withNote(line, notes[index]))].join("\n");
}
