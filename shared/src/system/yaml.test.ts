import { expect, test } from "vitest";
import { parseAsPython, parseAsText } from "./yaml.ts";

test.each([
  ["a: !!int 30", "30"],
  ["a: !!bool true", "true"],
  ["a: !own [007]", ["007"]],
  ["a: !own {b: c}", { b: "c" }],
  ["a: !bot", ""],
  ["a: nUll", "nUll"],
  ["a: Null", undefined],
])("the settings read %s as text, whatever its tag", (text, a) => {
  expect(parseAsText(text)).toEqual({ a });
});

test.each([
  ["3_600", 3600],
  ["010", 8],
  ["0x10", 16],
  ["-5", -5],
  ["0", 0],
  ["1.5", 1.5],
  ["Off", false],
])("Hermes's settings read %s as Python does", (text, value) => {
  expect(parseAsPython(`a: ${text}`)).toEqual({ a: value });
});
