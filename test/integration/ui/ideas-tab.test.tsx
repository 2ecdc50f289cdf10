// @vitest-environment jsdom
import { IdeasPage } from "@standup/ideas/ui/ideas-page.tsx";
import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { inProcess } from "../../in-process.ts";
import { testHome } from "../../records/test-home.ts";
import { renderTab } from "./render-tab.tsx";

const TITLE = "I can renew the domains";

function withOffer(settings = "") {
  const home = testHome();
  home.write("standup/config.yaml", settings);
  home.state("ops");
  const propose = (reason: string) =>
    inProcess(home).tool({ agent: "ops" }, "idea_propose", { title: TITLE, reason, needs: "A budget" });
  propose("Three expire this month.");
  const tab = renderTab(home, "ideas", <IdeasPage />);
  return { ...tab, home, propose, stored: async () => (await tab.call("ideas/ideas")).ideas[0] };
}

const cardIn = async (section: string, name = TITLE) =>
  within(await within(await screen.findByRole("region", { name: section })).findByRole("article", { name }));

test("Accept says that it starts work, carries the answer and the chosen agent, and can be undone", async () => {
  const { user, stored } = withOffer();
  const card = await cardIn("Proposed");
  expect(card.getByText("Accept starts the work as a kanban task for ops.")).toBeTruthy();
  await user.type(card.getByLabelText("Your answer (optional)"), "Up to 50");
  await user.selectOptions(card.getByLabelText("Agent"), await card.findByRole("option", { name: "default" }));
  await user.click(card.getByRole("button", { name: "Accept" }));

  const accepted = await cardIn("In progress");
  await screen.findByText(/moved to In progress/);
  expect(await stored()).toMatchObject({ status: "accepted", assignee: "default", answer: "Up to 50" });
  await user.click(accepted.getByRole("button", { name: "Undo" }));
  expect((await cardIn("Proposed")).getByDisplayValue("Up to 50")).toBeTruthy();
  expect(await stored()).toMatchObject({ status: "proposed", task: null, handoff: null });
});

test("a click just after a rewording accepts nothing, and one after time to read it accepts the new wording", async () => {
  const { user, propose, stored } = withOffer();
  const card = await cardIn("Proposed");
  const accept = card.getByRole("button", { name: "Accept" });
  await user.type(card.getByLabelText("Your answer (optional)"), "Yes");
  propose("And buy ten more.");
  await card.findByText(/was reworded/);
  fireEvent.click(accept);
  await waitFor(() => expect(accept.getAttribute("aria-disabled")).toBe("false"));
  expect((await stored()).status).toBe("proposed");
  await user.click(accept);
  await waitFor(async () => expect(await stored()).toMatchObject({ status: "accepted", answer: "Yes", revision: 2 }));
});

test("a new offer goes after those being read", async () => {
  const { home } = withOffer();
  await cardIn("Proposed");
  inProcess(home).tool({ agent: "ops" }, "idea_propose", { title: "I can do more", reason: "It helps." });
  await cardIn("Proposed", "I can do more");
  expect(screen.getAllByRole("article").map((card) => card.getAttribute("aria-label"))).toEqual([
    TITLE,
    "I can do more",
  ]);
});

test("Dismiss takes a reason and can be undone", async () => {
  const { user, stored } = withOffer();
  await user.click((await cardIn("Proposed")).getByRole("button", { name: "Dismiss" }));
  await user.keyboard("They are unused{Enter}");
  await screen.findByRole("button", { name: "Dismissed 1" });
  expect(screen.getByText("Dismissed. ops will hear your reason.")).toBeTruthy();
  expect(await stored()).toMatchObject({ status: "dismissed", dismissReason: "They are unused" });
  await user.click(screen.getByRole("button", { name: "Undo" }));
  await cardIn("Proposed");
});

test("a thought that cannot be parked stays in the field", async () => {
  const { user, network } = withOffer();
  const field = screen.getByLabelText<HTMLTextAreaElement>("Park a thought");
  await cardIn("Proposed");
  network.outage = /^ideas$/;
  await user.type(field, "A referral month{Enter}");
  await screen.findByText("The service is down.");
  expect(field.value).toBe("A referral month");
  network.outage = null;
  await user.keyboard("{Enter}");
  await cardIn("Parked", "A referral month");
  expect(field.value).toBe("");
});

test("Ask for ideas is not offered for an agent that lacks the plugin", async () => {
  const { user } = withOffer();
  await user.click(screen.getByRole("button", { name: "Ask for ideas" }));
  const panel = within(screen.getByRole("dialog"));
  expect(await panel.findAllByText("lacks the Ideas plugin")).toHaveLength(2);
  expect(panel.queryByRole("button", { name: /^Ask / })).toBeNull();
});

test("Delete asks first, then removes the idea and what was typed for it", async () => {
  const { user, stored } = withOffer();
  const card = await cardIn("Proposed");
  await user.type(card.getByLabelText("Your answer (optional)"), "A secret");
  await user.click(card.getByRole("button", { name: "Delete" }));
  expect(await stored()).toBeDefined();
  await user.click(card.getByRole("button", { name: "Delete for good" }));
  await screen.findByText(/No open offers/);
  expect([await stored(), localStorage.length]).toEqual([undefined, 0]);
});

test("a parked thought can be reworded", async () => {
  const { user } = withOffer();
  await user.type(screen.getByLabelText("Park a thought"), "A referral month{Enter}");
  const card = await cardIn("Parked", "A referral month");
  await user.click(card.getByRole("button", { name: "Edit" }));
  await user.type(card.getByLabelText("Your thought"), " in May{Enter}");
  await cardIn("Parked", "A referral month in May");
});

test("with readOnly, an offer can be dismissed, and nothing that would change Hermes is there", async () => {
  withOffer("readOnly: true");
  expect((await cardIn("Proposed")).getByRole("button", { name: "Dismiss" })).toBeTruthy();
  expect(screen.queryByRole("button", { name: /Accept|Discuss|Ask for ideas|Change plan/ })).toBeNull();
});

test("work that cannot start is retried with a note, and wears no tick when it is marked done", async () => {
  const { user, call, stored } = withOffer();
  await cardIn("Proposed");
  // This home has no hermes command, so no task starts.
  await call(`ideas/ideas/${(await stored()).id}/accept`, { revision: 1 });
  const stuck = await cardIn("Stuck");
  await user.type(stuck.getByLabelText("Your note (optional)"), "Use the other registrar{Enter}");
  await waitFor(async () => expect((await stored()).exchanges).toMatchObject([{ answer: "Use the other registrar" }]));
  await waitFor(async () => expect((await stored()).stuck).toBe(true));
  await call(`ideas/ideas/${(await stored()).id}/done`, {});
  await (await cardIn("Done")).findByText("Marked done");
  expect(document.querySelector("[aria-label=Done] :is(.lucide-check, [data-tone=good])")).toBeNull();
});
