/** The bar across the top: how the game stands, its tools, and the way to type a command. */

import { useState } from "preact/hooks";
import { ActionButton } from "../actions/list";
import { CLOSE } from "../actions/shortcuts";
import { CommandLine, PromptForm } from "../actions/typing";
import { sending, useGame } from "../game";
import { CHROME, defaultIcon, Icon } from "../icons/icon";
import { useKeys } from "../keys";
import type { Reply } from "../transport/protocol";
import { Dialog } from "./dialog";
import { Standing } from "./standing";

type Opened = "type" | "menu" | "credits";

export function Header() {
  const game = useGame();
  const { reply, word } = game;
  // The next reply closes it.
  const [[openedAt, dialog], setOpened] = useState<[Reply | null, Opened]>([null, "menu"]);
  const open = (name: Opened) => setOpened([reply, name]);
  useKeys((key) => {
    if (key === "/") open("type");
    return key === "/";
  });
  const tools = reply.tools.filter((tool) => tool.command !== CLOSE);
  const opener = (name: "type" | "menu") => (
    <button type="button" class="tool" aria-haspopup="dialog" onClick={() => open(name)}>
      <Icon name={CHROME[name]} />
      <span>{word(name)}</span>
    </button>
  );
  return (
    <header class="header">
      <span class="logo">{word("title")}</span>
      <Standing />
      <nav class="tools" aria-label={word("tools")}>
        {tools.map(({ command, label, detail, closed }) => (
          <button
            key={command}
            type="button"
            class={`tool ${closed ? "closed" : ""}`}
            title={closed ?? detail.text}
            {...sending(game, command, closed !== null)}
          >
            <Icon name={defaultIcon("verb", command) ?? CHROME.unknown} />
            <span>{label}</span>
          </button>
        ))}
        {opener("type")}
        {opener("menu")}
      </nav>
      {openedAt === reply && (
        <Dialog key={dialog} title={word(dialog)} onClose={() => setOpened([null, dialog])}>
          {dialog === "type" && <CommandLine />}
          {dialog === "credits" && <Credits />}
          {dialog === "menu" && (
            <>
              {reply.saved && (
                <p class="prose">
                  {word("saved_as")} <b>{reply.saved}</b>
                </p>
              )}
              <div class="action-list">
                {tools.map((tool) => (
                  <ActionButton key={tool.command} action={tool} />
                ))}
              </div>
              {reply.prompts.map((prompt) => (
                <PromptForm key={prompt.label} prompt={prompt} />
              ))}
              {game.extras}
              <p class="prose">{word("keys")}</p>
              <button type="button" class="button" onClick={() => open("credits")}>
                {word("credits")}
              </button>
            </>
          )}
        </Dialog>
      )}
    </header>
  );
}

function Credits() {
  const { word } = useGame();
  return (
    <>
      {["credit_icons", "credit_fonts", "credit_code"].map((key) => (
        <p key={key} class="prose">
          {word(key)}
        </p>
      ))}
      <a href="licences.txt" target="_blank" rel="noreferrer">
        {word("licences")}
      </a>
    </>
  );
}
