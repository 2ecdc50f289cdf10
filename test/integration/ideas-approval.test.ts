import { describe, expect, test } from "vitest";
import { fakeDesk, OFFER } from "../ideas/desk.ts";

const PROPOSE = ["ideas", "propose", "--agent", "ops", "--title", OFFER.title, "--reason"];

describe("accepting from the command", () => {
  test("shows wording that changed since the list instead of running it, and runs it once it was shown", async () => {
    const { propose, command, tasks, call } = await fakeDesk();
    const id = propose();
    expect(await command("ideas").output()).toContain(OFFER.reason);
    propose({ plan: "1. Buy ten more" });
    // An open tab is no proof that the user has read it.
    await call("ideas/ideas");
    const refused = await command("ideas", "accept", id).outcome;
    expect(refused).toMatchObject({ code: 1, stdout: expect.stringContaining("Buy ten more") });
    expect(tasks()).toEqual([]);

    await command("ideas", "accept", id).output();
    expect(tasks()).toMatchObject([{ body: expect.stringContaining("Buy ten more") }]);
  });

  test("is not misled by an agent that rewords through the command, or by a list that left the idea out", async () => {
    const { propose, command, tasks } = await fakeDesk();
    const id = propose();
    await command("ideas").output();
    await command(...PROPOSE, "And buy ten more.").output();
    await command("ideas", "--agent", "scout").output();
    expect((await command("ideas", "accept", id).outcome).code).toBe(1);
    expect(tasks()).toEqual([]);
  });

  test("goes through for a script that proposes, lists or names the revision first", async () => {
    const { propose, command, tasks } = await fakeDesk();
    await command(...PROPOSE, "First").output();
    const { id } = JSON.parse(await command(...PROPOSE, "Second", "--json").output());
    await command("ideas", "accept", id).output();

    const [named = "", listed = ""] = ["Named", "Listed"].map(
      (title) => propose({ title }) && propose({ title, plan: "1." }),
    );
    await command("ideas", "accept", named, "--revision", "2").output();
    await command("ideas", "--json").output();
    await command("ideas", "accept", listed).output();
    expect(tasks()).toHaveLength(3);
  });
});
