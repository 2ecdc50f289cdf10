import { type Command, InvalidArgumentError } from "commander";

export const command = (parent: Command, usage: string, description: string) =>
  parent.command(usage).description(description).option("--json", "print JSON alone");

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number above zero.");
  return Number(text);
}
