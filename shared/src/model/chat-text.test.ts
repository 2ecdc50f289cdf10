import { expect, test } from "vitest";
import { keepMarks } from "./chat-text.ts";

test.each([
  ["rm *.a *.b", "rm ∗.a ∗.b"],
  ["2**8 or 2**9", "2∗∗8 or 2∗∗9"],
  ["**/a and b/**", "∗∗/a and b/∗∗"],
  ["a || b ~~c", "a |\u2060| b ~\u2060~c"],
  ["`a*b` and `cut…", "`a*b` and ˋcut…"],
])("marks that a chat would drop stay visible: %s", (text, sent) => {
  expect(keepMarks(text)).toBe(sent);
});

test.each(["Run `rm *.a *.b || true`", "**Ship it?** Say **yes**.", "a | b in ~/c_d_e"])(
  "code spans, bold phrases and harmless marks are left alone: %s",
  (text) => expect(keepMarks(text)).toBe(text),
);
