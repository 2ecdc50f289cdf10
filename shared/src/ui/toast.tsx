import { createContext, type ReactNode, useContext, useEffect, useState } from "react";

interface Toast {
  text: string;
  isError?: boolean;
  action?: { label: string; key: string; run(): void };
  lasts?: number;
}

const ToastContext = createContext<(toast: Toast) => void>(() => {});

export const useToast = () => useContext(ToastContext);

export const undoAction = (run: () => void) => ({ label: "Undo", key: "z", run });

export function Toasts({ children }: { children: ReactNode }) {
  const [toast, setToast] = useState<Toast | null>(null);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(setToast, toast.lasts ?? 8000, null);
    return () => clearTimeout(timer);
  }, [toast]);
  const act = () => {
    setToast(null);
    toast?.action?.run();
  };
  return (
    <ToastContext value={setToast}>
      {children}
      <div className="su-toasts" role="status">
        {toast && (
          <div className="su-toast" data-tone={toast.isError ? "bad" : undefined}>
            <span className={toast.action && "su-lines"}>{toast.text}</span>
            {toast.action && (
              <button type="button" className="su-button" data-page-key={toast.action.key} onClick={act}>
                {toast.action.label}
              </button>
            )}
          </div>
        )}
      </div>
    </ToastContext>
  );
}
