import { Command, InvalidArgumentError } from "commander";

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a number up to 65535.");
  return Number(text);
}

/** The command line that `npm start` and `pnpm dev` share. Wrong usage exits with 2. */
export const sampleCommand = (name: string): Command =>
  new Command(name)
    .option("--port <number>", "the port on 127.0.0.1; 0 takes a free one", port, 0)
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2));

export function announce(origin: string): void {
  console.log(`\n  Goals: ${origin}/goals\n\n  This is sample data in a scratch home. Press Ctrl-C to stop.\n`);
}
