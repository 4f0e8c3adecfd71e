import { useLayoutEffect } from "preact/hooks";

/** Hears keys that no field or dialog has a use for. The handler says whether it took one. */
export function useKeys(handle: (key: string, target: Element) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { target } = event;
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(target instanceof Element) || target.closest("input, dialog")) return;
      if (!event.defaultPrevented && handle(event.key, target)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
