import type { PluginName } from "@standup/shared/model/plugin-names.ts";
import { dashboardHost } from "@standup/shared/ui/dashboard-host.ts";
import { live } from "@standup/shared/ui/live.ts";
import { act, screen, within } from "@testing-library/react";
import { onTestFinished } from "vitest";
import { renderTab } from "./render-tab.tsx";

export const dialog = async (name: string) => within(await screen.findByRole("dialog", { name }));

/** A tab in a dashboard where the plugins `alsoEnabled` have drawn their chips. */
export function renderAmong(alsoEnabled: PluginName[], ...tab: Parameters<typeof renderTab>) {
  Object.assign(HTMLDialogElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.open = true;
    },
    close(this: HTMLDialogElement) {
      this.open = false;
      this.dispatchEvent(new Event("close"));
    },
  });
  const rendered = renderTab(...tab);
  act(() => {
    for (const plugin of alsoEnabled) onTestFinished(live().attach(plugin, dashboardHost));
  });
  return rendered;
}
