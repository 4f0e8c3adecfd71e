/** The page's actions: the first few numbered, and all the others behind one button. */

import { useState } from "preact/hooks";
import { Words } from "../blocks/text";
import { Face, Portrait } from "../cards/face";
import { sending, useGame } from "../game";
import { CHROME, defaultIcon, Icon, Picture } from "../icons/icon";
import { type Action, cardsIn, type Text } from "../page";
import { numbered, unnumbered } from "./shortcuts";
import { PromptForm } from "./typing";

const WORTH_A_FILTER = 12;

const verbOf = (action: Action) => action.command.split(" ")[0] ?? "";

/** A label that ends in its own punctuation may take no colon. */
const joints = (words: string) => (/[.!?]"?$/.test(words) ? [": ", " "] : [": "]);

/** A terminal shows no label, so a detail may begin by repeating it, or its end. */
function beyondLabel({ label, detail }: Action): Text {
  const [first, ...rest] = detail.spans;
  const opening = `${first?.text}: `.toLowerCase();
  const said = [label, label.replace(/^\S+ /, "")].find((words) =>
    joints(words).some((joint) => opening.startsWith(words.toLowerCase() + joint)),
  );
  if (!first || said === undefined) return detail;
  const spans = [{ ...first, text: first.text.slice(said.length) }, ...rest].filter(
    ({ text }) => text,
  );
  const trimmed = spans.map((span, n) =>
    n ? span : { ...span, text: span.text.replace(/^:? /, "") },
  );
  return { text: detail.text.slice(said.length).replace(/^:? /, ""), spans: trimmed };
}

export function ActionButton({ action, number }: { action: Action; number?: number }) {
  const game = useGame();
  const { command, closed } = action;
  // In a fight most moves name the same foe, so the verb tells them apart better.
  const cards = game.reply.fight ? [] : cardsIn(game.reply.page.blocks);
  const entry = action.entry ?? cards.findLast((card) => card.moves.includes(command))?.entry;
  const icon = closed ? CHROME.closed : defaultIcon("verb", verbOf(action));
  const key = number !== undefined && number < 10 ? String(number) : undefined;
  return (
    <button
      type="button"
      class={`action ${action.default ? "default" : ""} ${closed ? "closed" : ""}`}
      aria-keyshortcuts={key}
      {...sending(game, command, closed !== null)}
    >
      {action.entry && action.first && !game.reply.game ? (
        <Portrait entry={action.entry} />
      ) : entry ? (
        <Picture entry={entry} />
      ) : icon ? (
        <Icon name={icon} />
      ) : (
        <i class="bullet" />
      )}
      <span class="action-words">
        <b>{action.label}</b>{" "}
        <span>
          <Words text={closed ?? beyondLabel(action)} />
        </span>
      </span>
      {key && <kbd>{key}</kbd>}
    </button>
  );
}

/** `except` are the commands that cards on the screen already stand for. */
export function ActionList({ except = [] }: { except?: string[] }) {
  const game = useGame();
  const { selection, word, reply } = game;
  const buttons = numbered(game).map(
    (action, n) =>
      !except.includes(action.command) && (
        <ActionButton key={action.command} action={action} number={n + 1} />
      ),
  );
  const chooser = selection && (
    <section class="chooser" aria-label={word("chosen")}>
      <div class="chooser-head">
        <span>{word(selection.moves.length ? "choose_move" : "no_moves")}</span>
        <button type="button" class="button" onClick={() => game.select(null)}>
          {word("close")}
        </button>
      </div>
      {selection.card && <Face card={selection.card} />}
      {selection.moves.length > 0 && <div class="action-list">{buttons}</div>}
    </section>
  );
  return (
    <div class="actions">
      {chooser}
      {!selection?.moves.length && (
        <>
          <div class="action-list">{buttons}</div>
          {!reply.game &&
            reply.prompts.map((prompt) => <PromptForm key={prompt.label} prompt={prompt} />)}
          <Others
            key={reply.page.title}
            actions={unnumbered(game).filter((a) => !except.includes(a.command))}
          />
        </>
      )}
    </div>
  );
}

function Others({ actions }: { actions: Action[] }) {
  const { word, reply } = useGame();
  const [open, setOpen] = useState(!reply.game);
  const [filter, setFilter] = useState("");
  if (!actions.length) return null;
  const filtering = actions.length > WORTH_A_FILTER;
  const wanted = filtering ? filter.toLowerCase().split(" ") : [];
  const found = actions
    .filter(({ label, detail }) =>
      wanted.every((part) => `${label} ${detail.text}`.toLowerCase().includes(part)),
    )
    .sort((a, b) => Number(a.closed !== null) - Number(b.closed !== null));
  const verbs = [...new Set(found.map(verbOf))];
  return (
    <>
      <button
        type="button"
        class="more"
        data-more
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {word("more")} ({actions.length})
      </button>
      {open && filtering && (
        <input
          type="search"
          aria-label={word("filter")}
          placeholder={word("filter")}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {open && (
        <div class="others">
          {verbs.map((verb) => (
            <div key={verb} class="action-list">
              {found
                .filter((action) => verbOf(action) === verb)
                .map((action) => (
                  <ActionButton key={action.command} action={action} />
                ))}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
