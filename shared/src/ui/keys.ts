import { type RefObject, useEffect } from "react";
import { type Host, TABS } from "./host.ts";
import { live } from "./live.ts";

// Views declare their keys in the markup: `data-row` on what j and k visit, `data-key` on a row's or panel's control,
// and `data-page-key` on a control that serves the whole tab. The key of a control with `data-confirm` only moves the
// focus there, and Enter presses it. Only the user moves the focus to a row, so a key never acts on one they did not choose.

const FIELD = "input:not([type=checkbox]), textarea, select, [contenteditable]";
const JUMP_WITHIN = 1500;
/** Letters that follow text this closely are more text, wherever the focus has gone. */
const TYPING_PAUSE = 1000;
const HOST_HEADER_HEIGHT = 100;

function isOnScreen(row: HTMLElement): boolean {
  const { top, bottom } = row.getBoundingClientRect();
  return bottom > HOST_HEADER_HEIGHT && top < innerHeight;
}

const startsOnScreen = (row: HTMLElement) => isOnScreen(row) && row.getBoundingClientRect().top > HOST_HEADER_HEIGHT;

const controlIn = (scope: Element | null, attribute: string, key: string) =>
  [...(scope?.querySelectorAll<HTMLElement>(`[${attribute}]`) ?? [])].find(
    (control) => control.getAttribute(attribute) === key && !control.closest("[data-left], div[hidden]"),
  );

const isMove = (key: string) => key === "j" || key === "k";

function listen(root: HTMLElement, host: Host): () => void {
  const rows = () => [...root.querySelectorAll<HTMLElement>("[data-row]")];
  let current: { row: HTMLElement; index: number } | undefined;
  // A panel that the address opened, as after a reload, has the focus without having been chosen.
  let hasChosen = false;
  let awaitsEnter: HTMLElement | undefined;
  let typingUntil = 0;
  let jumpUntil = 0;

  function move(step: number, panel: Element | null): void {
    const all = rows();
    const index = current ? all.indexOf(current.row) : -1;
    // Start from what is being read, wherever the reader has scrolled.
    const isAdrift = !current || (index >= 0 && !isOnScreen(current.row));
    const next = all[index < 0 ? Math.min(current?.index ?? 0, all.length - 1) : index + step];
    const row = (isAdrift && (all.find(startsOnScreen) ?? all.find(isOnScreen))) || next;
    if (!row) return;
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
    if (panel) row.querySelector<HTMLElement>("[aria-haspopup=dialog]")?.click();
  }

  /** Says whether the key was a shortcut. */
  function runShortcut(key: string, target: HTMLElement): boolean {
    const panel = root.querySelector<HTMLElement>("dialog[open]");
    const row = panel?.contains(target) ? null : target.closest<HTMLElement>("[data-row]");
    if (Date.now() < jumpUntil) {
      jumpUntil = 0;
      const plugin = live().state.plugins.find((name) => TABS[name].key === key);
      if (plugin) host.navigate(TABS[plugin].path);
      return plugin !== undefined;
    }
    if (key === "g") jumpUntil = Date.now() + JUMP_WITHIN;
    else if (isMove(key)) move(key === "j" ? 1 : -1, panel);
    // On a button or link, Enter keeps its own meaning.
    else if (key === "Enter" && target !== row) return false;
    else {
      const isPanelChosen = row ? row.ariaCurrent === "true" : hasChosen && panel?.contains(target);
      const inPanel = key === "Escape" || isPanelChosen ? controlIn(panel, "data-key", key) : undefined;
      const control = inPanel ?? controlIn(row, "data-key", key) ?? controlIn(root, "data-page-key", key);
      if (!control) return false;
      if (control.matches("[data-confirm]")) awaitsEnter = control;
      if (control === awaitsEnter || control.matches(FIELD)) control.focus();
      else control.click();
      if (control === inPanel && key === "Escape" && !row)
        setTimeout(() => current?.row.focus({ preventScroll: true }));
    }
    return true;
  }

  function onKeyInField({ key }: KeyboardEvent, field: HTMLElement): boolean {
    if (key.length === 1 || key === "Backspace") typingUntil = Date.now() + TYPING_PAUSE;
    if (key !== "Escape" || !root.contains(field)) return false;
    field.blur();
    field.closest<HTMLElement>("dialog, [data-row]")?.focus();
    return true;
  }

  function onKeyElsewhere({ key, repeat }: KeyboardEvent, target: HTMLElement): boolean {
    const isCharacter = key.length === 1;
    const wasAwaiting = awaitsEnter === target;
    if (isCharacter || key === "Escape") awaitsEnter = undefined;
    if (wasAwaiting && !awaitsEnter) target.closest<HTMLElement>("dialog, [data-row]")?.focus();
    const isText = Date.now() < typingUntil || (wasAwaiting && isCharacter && !isMove(key));
    if (isText && (isCharacter || key === "Enter")) {
      if (!isMove(key)) typingUntil = Date.now() + TYPING_PAUSE;
      return true;
    }
    // A held key may move, but must not act again and again.
    if (repeat && !isMove(key)) return key === "Enter";
    if (runShortcut(key, target)) {
      hasChosen = true;
      return true;
    }
    // A space alone scrolls, or presses a button.
    if (isCharacter && key !== " ") typingUntil = Date.now() + TYPING_PAUSE;
    return false;
  }

  function onKey(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !(target instanceof HTMLElement)) return;
    const isInField = target.matches(FIELD);
    if (key === "Escape" || key === "Tab" || (key === "Enter" && isInField)) typingUntil = 0;
    if (key === "Tab") hasChosen = true;
    const isHosts =
      !root.contains(target) && target.closest("dialog, [role=dialog], [role=listbox], [role=menu], [role=combobox]");
    if (event.defaultPrevented || isHosts) return;
    if ((isInField ? onKeyInField : onKeyElsewhere)(event, target)) event.preventDefault();
  }

  function onPointer(): void {
    hasChosen = true;
    typingUntil = 0;
  }

  function onFocus({ target }: FocusEvent): void {
    const row = (target as HTMLElement).closest<HTMLElement>("[data-row]");
    if (row) current = { row, index: rows().indexOf(row) };
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("keydown", onKey, options);
  root.addEventListener("pointerdown", onPointer, options);
  root.addEventListener("focusin", onFocus, options);
  return () => listening.abort();
}

/** Listens only while one of our tabs is on the page. */
export function useKeys(root: RefObject<HTMLElement | null>, host: Host): void {
  useEffect(() => (root.current ? listen(root.current, host) : undefined), [root, host]);
}
