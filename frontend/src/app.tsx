/** Chooses the screen for the reply on show. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useShortcuts } from "./actions/shortcuts";
import { useConnection } from "./connection";
import { type Game, GameContext, type Selection, useGame } from "./game";
import { Announcer } from "./screens/announcer";
import { Header } from "./screens/header";
import { Journey } from "./screens/journey";
import { Menu } from "./screens/menu";
import { Tabletop } from "./screens/tabletop";
import type { Reply, Transport } from "./transport/protocol";

export function App({ transport, extras }: { transport: Transport; extras?: ComponentChildren }) {
  const { reply, words, busy, failure, send, fail, retry } = useConnection(transport);
  const [picked, setPicked] = useState<[Reply | null, Selection | null]>([null, null]);
  const word = (key: string) => words[key] ?? key.replaceAll("_", " ");
  const actions = useMemo(() => {
    const all = reply ? [...reply.tools, ...reply.page.actions] : [];
    return new Map(all.map((action) => [action.command, action]));
  }, [reply]);

  useLayoutEffect(() => {
    document.body.setAttribute("aria-busy", String(busy));
    if (!reply) return;
    Object.assign(document.body.dataset, { number: reply.number, screen: reply.screen });
    document.title = [...new Set([reply.page.title, reply.words.title])].join(" · ");
  }, [reply, busy]);

  const game: Game | null = reply && {
    reply,
    transport,
    extras,
    busy,
    actions,
    send,
    fail,
    word,
    selection: picked[0] === reply ? picked[1] : null,
    select: (selection) => setPicked([reply, selection]),
  };
  return (
    <>
      {(failure || reply?.save_error) && (
        <div class="alarm" role="alert">
          {failure ? word(failure) : reply?.save_error}
          {failure && (
            <button type="button" class="button" disabled={busy} onClick={retry}>
              {word("retry")}
            </button>
          )}
        </div>
      )}
      {game && (
        <GameContext.Provider value={game}>
          <Screen />
        </GameContext.Provider>
      )}
    </>
  );
}

function Screen() {
  const { reply } = useGame();
  useShortcuts();
  const playing = reply.game && reply.mode !== "handover";
  return (
    <>
      <Header />
      {!playing ? <Menu /> : reply.panels.map ? <Journey /> : <Tabletop />}
      <Announcer />
    </>
  );
}
