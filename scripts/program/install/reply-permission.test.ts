import { expect, test } from "vitest";
import { parse } from "yaml";
import { withReplyPermission } from "./reply-permission.ts";

const granted = (text: string) => parse(text, { version: "1.1" }).plugins.entries["goals-page"].allow_gateway_injection;

test.each([
  ["a plain list", "# Mine\nplugins:  # these\n  enabled:\n  - goals-page\nmodel: x\n"],
  ["wide indents and CRLF", "\uFEFFplugins:\r\n    enabled: [goals-page]\r\n"],
  ["flow style", "plugins: {enabled: [goals-page]}"],
  ["another plugin's entry", "plugins:\n  entries:\n    other:\n      allow_gateway_injection: false\n"],
  ["another setting of ours", "plugins:\n  entries:\n    goals-page: {note: hi}  # kept\n"],
])("the permission is added to %s, and taking it away restores every byte", (_form, text) => {
  const edited = withReplyPermission(text, true);
  expect(granted(edited)).toBe(true);
  expect(withReplyPermission(edited, true)).toBe(edited);
  expect(withReplyPermission(edited, false)).toBe(text);
});

test.each([
  "plugins:\n  entries:\n",
  "plugins:\n  entries: {}\n",
  "plugins:\n  entries:\n    goals-page:\n      allow_gateway_injection: no  # why\n",
  "plugins:\n  entries:\n    goals-page:\n      allow_gateway_injection:\nmodel: x\n",
  "plugins:\n  entries:\n    other: &same {note: hi}\n    goals-page: *same\n",
])("the permission replaces what stands in its place in %j", (text) => {
  const edited = withReplyPermission(text, true);
  expect(granted(edited)).toBe(true);
  expect(edited.match(/true/g)).toHaveLength(1);
});

test("a section that another plugin shares is refused, so that it gains no permission", () => {
  const text = "plugins:\n  entries:\n    goals-page: &same {note: hi}\n    other: *same\n";
  expect(() => withReplyPermission(text, true)).toThrow("without changing another setting");
});
