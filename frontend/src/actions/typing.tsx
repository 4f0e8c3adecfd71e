/** Fields for commands that are typed. */

import { useEffect, useState } from "preact/hooks";
import { useGame } from "../game";
import type { Action } from "../page";
import type { Prompt } from "../transport/protocol";
import { ActionButton } from "./list";

const MOST_COMPLETIONS = 8;
const LONGEST_LINE = 500;

export function PromptForm({
  prompt,
  onType,
}: {
  prompt: Prompt;
  onType?: (typed: string) => void;
}) {
  const { send, busy } = useGame();
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    send(`${prompt.command} ${typed}`.trim());
  };
  return (
    <form class="prompt" onSubmit={submit}>
      <label>
        <span>{prompt.field}</span>
        <input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={LONGEST_LINE}
          value={typed}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            onType?.(value);
          }}
        />
      </label>
      <button type="submit" class="button" data-prompt={prompt.command} disabled={busy}>
        {prompt.label}
      </button>
    </form>
  );
}

export function CommandLine() {
  const { transport, word } = useGame();
  const [typed, setTyped] = useState("");
  const [offers, setOffers] = useState<Action[]>([]);
  useEffect(() => {
    let current = true;
    const asking = typed ? transport.complete(typed).catch(() => []) : Promise.resolve([]);
    asking.then((found) => current && setOffers(found.slice(0, MOST_COMPLETIONS)));
    return () => {
      current = false;
    };
  }, [typed, transport]);
  return (
    <>
      <PromptForm
        prompt={{ command: "", label: word("send"), field: word("command") }}
        onType={setTyped}
      />
      <div class="action-list">
        {offers.map((action) => (
          <ActionButton key={action.command} action={action} />
        ))}
      </div>
    </>
  );
}
