import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useGame } from "../game";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog(props: Props) {
  return <Sheet {...props} close={useGame().word("close")} />;
}

/** A dialog that needs no game. */
export function Sheet(props: Props & { close: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="paper"
      aria-label={props.title}
      onClose={props.onClose}
      onCancel={props.onClose}
    >
      <h2>{props.title}</h2>
      {props.children}
      <button type="button" class="button corner" onClick={() => dialog.current?.close()}>
        {props.close}
      </button>
    </dialog>
  );
}
