import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { memo } from "../system/memo.ts";
import { allOf, type ClosedGoals, type GoalKey } from "./goal-table.ts";

/** Closed goals as plain data, which takes a tenth of the memory and no time to load. */
export interface PackedGoals {
  summary: ClosedGoals["summary"];
  /** As JSON. */
  keys: string;
  /** Compressed blocks of JSON lines, and where each ends. */
  blocks: Uint8Array;
  ends: number[];
}

// Small, because showing one goal opens its whole block.
const GOALS_IN_A_BLOCK = 50;
const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

export function pack(closed: ClosedGoals): PackedGoals {
  const lines = allOf(closed).map((goal) => JSON.stringify(goal));
  const blocks: Buffer[] = [];
  for (let start = 0; start < lines.length; start += GOALS_IN_A_BLOCK)
    blocks.push(brotliCompressSync(lines.slice(start, start + GOALS_IN_A_BLOCK).join("\n"), FAST));
  let end = 0;
  const ends = blocks.map(({ length }) => {
    end += length;
    return end;
  });
  return { summary: closed.summary, keys: JSON.stringify(closed.keys()), blocks: Buffer.concat(blocks), ends };
}

const lastOpened = memo<string[]>();

export function unpacked({ summary, keys: json, blocks: view, ends }: PackedGoals): ClosedGoals {
  // A view would keep all that lies around it in memory.
  const blocks = new Uint8Array(view);
  const keys = (): GoalKey[] => JSON.parse(json);
  const linesOf = (block: number) =>
    brotliDecompressSync(blocks.subarray(ends[block - 1] ?? 0, ends[block]))
      .toString()
      .split("\n");
  return {
    summary,
    keys,
    goalAt(index) {
      const block = Math.floor(index / GOALS_IN_A_BLOCK);
      return JSON.parse(lastOpened([blocks, block], "", () => linesOf(block))[index % GOALS_IN_A_BLOCK] as string);
    },
    indexOf: (id) =>
      json.includes(JSON.stringify(id)) ? keys().findIndex((key) => key[0] === id || key[1] === id) : -1,
  };
}
