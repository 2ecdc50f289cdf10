import axe from "axe-core";
import type { Page } from "playwright-core";

const OURS = ".su-tab, .su-chip";

export async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(OURS)})`);
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
}

/** Controls under 44 px. A row's title stands for its whole row, and a link inside a sentence is exempt. */
export const smallTargets = (page: Page) =>
  page.locator(`:is(${OURS}) :is(button, a, input, select, textarea, summary):visible`).evaluateAll((controls) =>
    controls
      .filter((control) => !control.matches(".su-prose a, p a"))
      .filter((control) => {
        const { width, height } = (
          control.matches(".su-opener") ? (control.closest("li, .su-brief") ?? control) : control
        ).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 100)),
  );
