import { Search, TextSearch, X } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useDraft } from "./drafts.ts";
import { OnDemand } from "./register.tsx";
import "./finder.css";

const loadHits = () => import("./finder-hits.tsx");

/** The field does not wait for the rest to load, or what is typed at once would be taken for shortcuts. */
function FinderDialog({ onClose }: { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const draft = useDraft("find");
  const [entered, setEntered] = useState(false);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="su-finder"
      aria-label="Find anything"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Enter" && event.target === field.current) setEntered(!event.nativeEvent.isComposing);
      }}
    >
      <div className="su-finder-head">
        <Search aria-hidden />
        <input
          ref={field}
          aria-label="Find anything"
          placeholder="Find anything"
          autoCapitalize="none"
          enterKeyHint="go"
          maxLength={200}
          value={draft.text}
          onChange={({ target }) => {
            draft.set(target.value);
            setEntered(false);
          }}
        />
        <button type="button" className="su-icon-button" aria-label="Close" onClick={close}>
          <X aria-hidden />
        </button>
      </div>
      <OnDemand
        load={loadHits}
        props={{ q: draft.text.trim(), field, entered, onChosen: () => [draft.set(""), close()] }}
        failure="The search could not be loaded. Reload the page."
      />
    </dialog>
  );
}

/** Finds a goal, item, card, idea or agent from any tab. */
export function Finder() {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key?.toLowerCase() !== "k")
        return;
      event.preventDefault();
      setIsOpen(true);
    }
    const page = button.current?.ownerDocument;
    page?.addEventListener("keydown", onKey, true);
    return () => page?.removeEventListener("keydown", onKey, true);
  }, []);
  return (
    <>
      <button
        ref={button}
        type="button"
        className="su-icon-button"
        aria-label="Find anything"
        aria-keyshortcuts="Control+K Meta+K"
        title="Find anything (Ctrl/⌘ K)"
        onClick={() => setIsOpen(true)}
      >
        <TextSearch aria-hidden />
      </button>
      {isOpen && <FinderDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
