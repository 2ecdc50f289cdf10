import { posix } from "node:path";
import { parseSync, Visitor } from "vite";

/** Paths start at the checkout. A library keeps its name in `to`. */
interface Import {
  from: string;
  to: string;
  isLibrary: boolean;
  isTypeOnly: boolean;
}

const PURE_LIBRARIES = /^(zod|@?date-fns)(\/|$)/;

const isTest = (path: string) => /\.test\.tsx?$/.test(path);
const pluginOf = (path: string) => path.match(/^plugins\/([^/]+)\//)?.[1];
const layerOf = (path: string) => path.match(/^(?:shared|plugins\/[^/]+)\/src\/([^/]+)\//)?.[1];
const ships = (path: string) => /^(shared|plugins|scripts\/program)\//.test(path);

/** Each rule, and how to tell an import that breaks it. */
const RULES: Record<string, (imported: Import) => boolean> = {
  "Plugins never import each other": ({ from, to }) =>
    Boolean(pluginOf(from) && pluginOf(to)) && pluginOf(from) !== pluginOf(to),
  "shared imports no plugin": ({ from, to }) => from.startsWith("shared/") && to.startsWith("plugins/"),
  "scripts wires shared and the plugins, and they do not import it": ({ from, to }) =>
    /^(shared|plugins)\//.test(from) && to.startsWith("scripts/"),
  "Only scripts/dev imports test": ({ from, to }) => ships(from) && to.startsWith("test/"),
  "Nothing else imports scripts/dev": ({ from, to }) =>
    !from.startsWith("scripts/dev/") && to.startsWith("scripts/dev/"),
  "ui takes values only from ui, model and browser libraries": ({ from, to, isLibrary, isTypeOnly }) =>
    layerOf(from) === "ui" &&
    !isTest(from) &&
    !isTypeOnly &&
    (isLibrary ? /^(node:|better-sqlite3)/.test(to) : !/^(ui|model)$/.test(layerOf(to) ?? "")),
  "model imports only model and pure libraries": ({ from, to, isLibrary }) =>
    layerOf(from) === "model" && !isTest(from) && (isLibrary ? !PURE_LIBRARIES.test(to) : layerOf(to) !== "model"),
  "hermes imports only model and system": ({ from, to, isLibrary }) =>
    layerOf(from) === "hermes" && !isLibrary && !/^(hermes|model|system)$/.test(layerOf(to) ?? ""),
  "system imports only model": ({ from, to, isLibrary }) =>
    layerOf(from) === "system" && !isLibrary && !/^(system|model)$/.test(layerOf(to) ?? ""),
};

const PACKAGE_FOLDERS: Record<string, string> = {
  shared: "shared/src",
  program: "scripts/program",
  dev: "scripts/dev",
  test: "test",
};

function resolve(from: string, specifier: string): Pick<Import, "to" | "isLibrary"> {
  if (specifier.startsWith(".")) return { to: posix.join(posix.dirname(from), specifier), isLibrary: false };
  const [, name, rest = ""] = specifier.match(/^@standup\/([^/]+)(.*)/) ?? [];
  if (!name) return { to: specifier, isLibrary: true };
  return { to: posix.join(PACKAGE_FOLDERS[name] ?? `plugins/${name}/src`, rest), isLibrary: false };
}

/** One line for each rule that an import in this file breaks, however its path is spelled. */
export function brokenImportRules(from: string, code: string): string[] {
  const broken: string[] = [];
  function judge(source: object | null, isTypeOnly: boolean): void {
    if (!source || !("value" in source) || typeof source.value !== "string") return;
    const imported = { from, isTypeOnly, ...resolve(from, source.value) };
    for (const [rule, breaks] of Object.entries(RULES)) {
      if (breaks(imported)) broken.push(`${from} imports ${source.value}: ${rule}`);
    }
  }
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => judge(source, importKind === "type"),
    ExportNamedDeclaration: ({ source, exportKind }) => judge(source, exportKind === "type"),
    ExportAllDeclaration: ({ source, exportKind }) => judge(source, exportKind === "type"),
    ImportExpression: ({ source }) => judge(source, false),
    TSImportType: ({ source }) => judge(source, true),
  }).visit(parseSync(from, code).program);
  return broken;
}
