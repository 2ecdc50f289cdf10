import { type RefObject, useEffect } from "react";
import type { PluginName } from "../model/plugin-names.ts";
import type { Host } from "./host.ts";
import { live } from "./live.ts";

// Views declare their keys in the markup: `data-row` on what j and k visit, `data-key` on a row's or panel's control,
// and `data-page-key` on a control that serves the whole tab.

export const TABS: Record<PluginName, { path: string; key: string }> = {
  "goals-page": { path: "/goals", key: "g" },
  feed: { path: "/feed", key: "f" },
  ideas: { path: "/ideas", key: "i" },
};

const TYPING = "input:not([type=checkbox]), textarea, select, [contenteditable]";
const JUMP_WITHIN = 1500;

function press(control: HTMLElement | null | undefined): boolean {
  if (control?.matches(TYPING)) control.focus();
  else control?.click();
  return Boolean(control);
}

const HOST_HEADER_HEIGHT = 100;

function isOnScreen(row: HTMLElement): boolean {
  const { top, bottom } = row.getBoundingClientRect();
  return bottom > HOST_HEADER_HEIGHT && top < innerHeight;
}

const startsOnScreen = (row: HTMLElement) => isOnScreen(row) && row.getBoundingClientRect().top > HOST_HEADER_HEIGHT;

function listen(root: HTMLElement, host: Host): () => void {
  const rows = () => [...root.querySelectorAll<HTMLElement>("[data-row]")];
  let current: { row: HTMLElement; index: number } | undefined;
  let usedKeys = false;
  let jumpUntil = 0;

  function move(step: number, panel: Element | null): void {
    const all = rows();
    const index = current ? all.indexOf(current.row) : -1;
    // Start from what is being read, wherever the reader has scrolled.
    const isAdrift = !current || (index >= 0 && !isOnScreen(current.row));
    const next = all[index < 0 ? Math.min(current?.index ?? 0, all.length - 1) : index + step];
    const row = (isAdrift && (all.find(startsOnScreen) ?? all.find(isOnScreen))) || next;
    if (!row) return;
    current = { row, index: all.indexOf(row) };
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
    if (panel) row.querySelector<HTMLElement>("[aria-haspopup=dialog]")?.click();
  }

  function handle({ key }: KeyboardEvent, target: HTMLElement): boolean {
    const panel = root.querySelector<HTMLElement>("dialog[open]");
    const row = target.closest<HTMLElement>("[data-row]");
    if (target.matches(TYPING)) {
      if (key !== "Escape" || !root.contains(target)) return false;
      target.blur();
      (row ?? target.closest("dialog"))?.focus();
      return true;
    }
    if (Date.now() < jumpUntil) {
      jumpUntil = 0;
      const plugin = live().state.plugins.find((name) => TABS[name].key === key);
      if (plugin) host.navigate(TABS[plugin].path);
      return true;
    }
    if (key === "g") jumpUntil = Date.now() + JUMP_WITHIN;
    else if (key === "j" || key === "k") move(key === "j" ? 1 : -1, panel);
    // On a button or link, Enter keeps its own meaning.
    else if (key === "Enter" && target !== row) return false;
    else {
      const control = (scope: Element | null, name: string) =>
        [...(scope?.querySelectorAll<HTMLElement>(`[${name}]`) ?? [])].find(
          (element) => element.getAttribute(name) === key,
        );
      const own = control(panel, "data-key") ?? (panel?.contains(target) ? undefined : control(row, "data-key"));
      return press(own ?? control(root, "data-page-key"));
    }
    return true;
  }

  function onKey(event: KeyboardEvent): void {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    if (!(target instanceof HTMLElement)) return;
    if (!root.contains(target) && target.closest("dialog, [role=dialog], [role=listbox], [role=menu], [role=combobox]"))
      return;
    usedKeys = true;
    // A held key may move, but must not act on one row after another.
    if (event.repeat && event.key !== "j" && event.key !== "k") return;
    if (handle(event, target)) event.preventDefault();
  }

  function onFocus({ target }: FocusEvent): void {
    const row = (target as HTMLElement).closest<HTMLElement>("[data-row]");
    if (row) current = { row, index: rows().indexOf(row) };
  }

  // When the focused row or panel goes, the keyboard carries on from where it was.
  const observer = new MutationObserver((changes) => {
    const lostFocus =
      document.activeElement === document.body && changes.some(({ removedNodes }) => removedNodes.length > 0);
    if (!usedKeys || !current || !lostFocus) return;
    const all = rows();
    (current.row.isConnected ? current.row : all[Math.min(current.index, all.length - 1)])?.focus({
      preventScroll: true,
    });
  });
  observer.observe(root, { childList: true, subtree: true });

  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("keydown", onKey, options);
  document.addEventListener(
    "pointerdown",
    () => {
      usedKeys = false;
    },
    options,
  );
  root.addEventListener("focusin", onFocus, options);
  return () => {
    listening.abort();
    observer.disconnect();
  };
}

/** Listens only while one of our tabs is on the page. */
export function useKeys(root: RefObject<HTMLElement | null>, host: Host): void {
  useEffect(() => (root.current ? listen(root.current, host) : undefined), [root, host]);
}
