import { loadYaml } from "./load-yaml.cjs";

// Read with js-yaml, which is five times as fast on a full config.yaml as the library that edits one.

const scalar = (tag: string, shape: RegExp, construct: (text: string) => unknown) =>
  new (loadYaml().Type)(`tag:yaml.org,2002:${tag}`, {
    kind: "scalar",
    resolve: (text) => shape.test(text ?? ""),
    construct,
  });

/** As Hermes reads it: `yes` and `off` are booleans, `3_600` is a number, and the last of two equal keys wins. */
export function parseAsPython(text: string): unknown {
  const { load, DEFAULT_SCHEMA } = loadYaml();
  const bool = scalar("bool", /^(?:true|yes|on|false|no|off)$/i, (word) => /^(?:true|yes|on)$/i.test(word));
  const int = scalar("int", /^[-+]?(?:0[0-7_]*|[1-9][\d_]*|0x[\da-fA-F_]+)$/, (digits) =>
    Number.parseInt(digits.replaceAll("_", ""), /^[-+]?0[^x]/.test(digits) ? 8 : undefined),
  );
  return load(text, { json: true, schema: DEFAULT_SCHEMA.extend({ implicit: [bool, int] }) });
}

/** Every scalar is text, whatever its tag, so a profile named 007 keeps its name. A key with nothing after it is undefined. */
export function parseAsText(text: string): unknown {
  const { load, FAILSAFE_SCHEMA, Type } = loadYaml();
  const implicit = [scalar("null", /^(?:~|[Nn]ull|NULL)?$/, () => null)];
  const explicit = (["scalar", "sequence", "mapping"] as const).map(
    // A tag alone, as in `exclude: !bot`, must not pass for a key that is unset.
    (kind) => new Type("", { kind, multi: true, construct: (value) => value ?? "" }),
  );
  const parsed = load(text, { schema: FAILSAFE_SCHEMA.extend({ implicit, explicit }) });
  return JSON.parse(JSON.stringify(parsed ?? null), (_key, value) => value ?? undefined);
}
