import { type MouseEvent, useEffect, useState, useSyncExternalStore } from "react";
import { slots, tabs } from "./host.ts";

const PAGES = [
  { path: "/goals", label: "Goals", plugin: "goals-page" },
  { path: "/feed", label: "Feed", plugin: "feed" },
  { path: "/ideas", label: "Ideas", plugin: "ideas" },
];

function onNavigation(notify: () => void) {
  addEventListener("popstate", notify);
  return () => removeEventListener("popstate", notify);
}

function follow(event: MouseEvent<HTMLAnchorElement>) {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", event.currentTarget.href);
  dispatchEvent(new PopStateEvent("popstate"));
}

function Slot({ name }: { name: string }) {
  return slots.filter(({ slot }) => slot === name).map(({ plugin, Component }) => <Component key={plugin} />);
}

function ThemeSwitch() {
  const [theme, setTheme] = useState(localStorage.getItem("preview-theme") ?? "dark");
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem("preview-theme", theme);
  }, [theme]);
  const other = theme === "dark" ? "light" : "dark";
  return (
    <button type="button" onClick={() => setTheme(other)}>
      Use {other} theme
    </button>
  );
}

function HermesOnly({ path }: { path: string }) {
  const query = new URLSearchParams(location.search);
  const chat = query.has("resume") ? `the chat ${query.get("resume")}` : "a new chat";
  const target = path === "/chat" ? `${chat} with ${query.get("profile") ?? "default"}` : `the page ${path}`;
  return (
    <p>
      In Hermes, this opens {target}. The preview has only the three tabs; <code>npm start</code> runs the real
      dashboard.
    </p>
  );
}

/** Stands in for the dashboard around the tabs: its sidebar, page title, slots and routing. */
export function Shell() {
  const path = useSyncExternalStore(onNavigation, () => location.pathname);
  const page = PAGES.find((candidate) => candidate.path === path);
  const Tab = page && tabs.get(page.plugin);
  return (
    <div className="preview">
      <Slot name="header-banner" />
      <div className="preview-body">
        <nav aria-label="Tabs">
          <strong>Preview</strong>
          {PAGES.map((link) => (
            <a key={link.path} href={link.path} aria-current={link === page ? "page" : undefined} onClick={follow}>
              {link.label}
            </a>
          ))}
          <ThemeSwitch />
        </nav>
        <div className="preview-page">
          <header>
            <h1>{page?.label ?? "Only in Hermes"}</h1>
          </header>
          <main>{Tab ? <Tab /> : <HermesOnly path={path} />}</main>
        </div>
      </div>
      <Slot name="overlay" />
    </div>
  );
}
