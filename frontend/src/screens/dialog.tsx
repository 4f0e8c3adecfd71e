import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useGame } from "../game";

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const { word } = useGame();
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
        {word("close")}
      </button>
    </dialog>
  );
}
