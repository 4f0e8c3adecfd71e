/** The conversation with the engine: one line at a time, and what to do when no answer comes. */

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { type Reply, type Transport, Unreachable, type Words } from "./transport/protocol";

interface State {
  reply: Reply | null;
  words: Words;
  busy: boolean;
  /** The key of the words that say why there is no answer. */
  failure: string | null;
}

/** Milliseconds after which a wait shows. Greying every button at each click costs a whole frame. */
const SLOW = 200;

export function useConnection(transport: Transport) {
  const [state, setState] = useState<State>({ reply: null, words: {}, busy: true, failure: null });
  // Read by handlers that may fire twice before the next drawing.
  const live = useRef({ busy: false, number: -1, request: transport.look });

  const run = useCallback(async (request: () => Promise<Reply>) => {
    if (live.current.busy) return;
    Object.assign(live.current, { busy: true, request });
    const slow = setTimeout(() => setState((old) => ({ ...old, busy: true })), SLOW);
    try {
      const reply = await request();
      live.current.number = reply.number;
      setState({ reply, words: reply.words, busy: false, failure: null });
    } catch (error) {
      const failure = error instanceof Unreachable ? error.word : "lost";
      setState((old) => ({ ...old, busy: false, failure }));
    } finally {
      clearTimeout(slow);
      live.current.busy = false;
    }
  }, []);

  useEffect(() => {
    transport.words().then(
      (words) => setState((old) => ({ ...old, words: { ...words, ...old.words } })),
      () => {},
    );
    run(transport.look);
    // Another tab may have played meanwhile. If this fails, the next line sent will say so.
    const catchUp = async () => {
      const reply = await transport.look().catch(() => null);
      if (reply && reply.number > live.current.number) run(async () => reply);
    };
    transport.onChange = (reply) => reply.number > live.current.number && run(async () => reply);
    addEventListener("focus", catchUp);
    return () => removeEventListener("focus", catchUp);
  }, [transport, run]);

  const send = (line: string) => {
    const { number } = live.current;
    run(() => transport.send(line, number));
  };
  const fail = () => {
    live.current.request = transport.look;
    setState((old) => ({ ...old, failure: "lost" }));
  };
  return { ...state, send, fail, retry: () => run(live.current.request) };
}
