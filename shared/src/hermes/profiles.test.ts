import { expect, test } from "vitest";
import { hermesRoot } from "./profiles.ts";

test.each([
  [undefined, "/nobody/.hermes"],
  [" ", "/nobody/.hermes"],
  ["/nobody/.hermes/profiles/coder", "/nobody/.hermes"],
  ["/nobody/.hermes-work", "/nobody/.hermes-work"],
  ["/nowhere/data/", "/nowhere/data"],
  ["/nowhere/data/profiles/coder", "/nowhere/data"],
])("with HERMES_HOME %j the root is %s", (home, root) => {
  expect(hermesRoot({ HOME: "/nobody", HERMES_HOME: home })).toBe(root);
});
