/** The command under the pointer or the focus, so that the map can show where it leads. */

import { useEffect, useState } from "preact/hooks";

export function usePointedCommand(): string {
  const [command, setCommand] = useState("");
  useEffect(() => {
    const note = ({ target }: Event) => {
      const control = target instanceof Element ? target.closest(".action") : null;
      setCommand(control?.getAttribute("data-command") ?? "");
    };
    const kinds = ["pointerover", "focusin"];
    for (const kind of kinds) addEventListener(kind, note);
    return () => {
      for (const kind of kinds) removeEventListener(kind, note);
    };
  }, []);
  return command;
}
