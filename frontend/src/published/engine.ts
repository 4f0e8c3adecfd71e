/** The page's end of the worker. */

import {
  type Bytes,
  type Changes,
  type Failure,
  type FromWorker,
  imageCache,
  type Progress,
  type ToWorker,
} from "./messages";
import { SETTINGS } from "./settings";

/** A worker that is killed says nothing, so a long silence is reported. */
const LONG_SILENCE = 20_000;

interface Listener {
  progress(progress: Progress): void;
  silent(silent: boolean): void;
  failed(failure: Failure): void;
}

export class Engine {
  private worker: Worker | null = null;
  private waiting: ((answer: [string, Changes]) => void)[] = [];
  private watch = 0;

  constructor(
    private readonly listener: Listener,
    cold: boolean,
  ) {
    const { python, game, sizes, id } = SETTINGS;
    const home = new URL(".", location.href).href;
    try {
      this.worker = new Worker(`${python}/worker.js`, { type: "module" });
    } catch (error) {
      queueMicrotask(() => listener.failed({ cause: "stopped", detail: String(error) }));
      return;
    }
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = async (event) => {
      event.preventDefault();
      // A script that could not be loaded gives no message.
      const detail = event.message;
      this.hear({ failure: detail ? { cause: "stopped", detail } : await whyUnloaded(python) });
    };
    this.post({ start: { home, python, game, sizes, cache: imageCache(id), cold } });
  }

  load(files: Map<string, Bytes>): void {
    this.post({ files });
  }

  /** Never settles if the worker stops first. */
  ask(request: object, upload?: Bytes): Promise<[string, Changes]> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      if (this.waiting.length === 1) this.listen();
      this.post({ request, upload });
    });
  }

  stop(): void {
    clearTimeout(this.watch);
    this.worker?.terminate();
    this.worker = null;
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private listen(): void {
    clearTimeout(this.watch);
    if (this.worker && this.waiting.length)
      this.watch = setTimeout(() => this.listener.silent(true), LONG_SILENCE);
  }

  private hear(message: FromWorker): void {
    if (!this.worker) return;
    if ("failure" in message) {
      this.stop();
      this.listener.failed(message.failure);
      return;
    }
    if ("progress" in message) this.listener.progress(message.progress);
    else this.waiting.shift()?.([message.answer, message.changes]);
    this.listener.silent(false);
    this.listen();
  }
}

/** A browser runs no module that comes with another type than JavaScript's. */
async function whyUnloaded(folder: string): Promise<Failure> {
  const response = await fetch(`${folder}/worker.js`).catch(() => null);
  const type = response?.headers.get("Content-Type") ?? "";
  return response?.ok && !/(java|ecma)script/i.test(type)
    ? { cause: "mistyped", detail: `worker.js: ${type}` }
    : { cause: "unfetched", detail: "worker.js" };
}
