import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { fileSignature } from "./files.ts";

/** Differs for each build that is installed, so that nothing made under other rules is taken for current. */
export const THIS_PROGRAM = fileSignature(dirname(fileURLToPath(import.meta.url)));
