/** One tab's visit: starting the engine, storing what it saves, and what to say when either fails. */

import type { Reply, Transport } from "../transport/protocol";
import { workerTransport } from "../transport/worker";
import { Engine } from "./engine";
import type { Bytes, Failure, Progress } from "./messages";
import { SETTINGS } from "./settings";
import { Shelf } from "./shelf";

export interface Problems {
  problems: string[];
  more: number;
}
type Shown = Reply & { bundle: boolean; imported?: string };

/** What a reload must remember. A tab's history keeps it even where storage is denied. */
interface Place {
  /** The save on show, or "" for the menu. */
  save?: string;
  steal?: boolean;
}
const place = (): Place => history.state ?? {};
const remember = (change: Place) => history.replaceState({ ...place(), ...change }, "");

export class Visit {
  readonly shelf = new Shelf(SETTINGS.id, () => this.changed());
  onChange = () => {};
  progress: Progress = { stage: "opening", share: null };
  failure: Failure | null = null;
  slow = false;
  /** Null until the first reply. */
  transport: Transport | null = null;
  /** Counts the starts of the engine, each of which numbers its replies afresh. */
  starts = 0;
  bundleOpen = false;
  private barred = false;
  private engine: Engine | null = null;
  private opened: Promise<boolean> | null = null;
  private turn: Promise<unknown> = Promise.resolve();

  get elsewhere(): boolean {
    return this.barred || this.shelf.displaced;
  }

  /** The save that is open. */
  get playing(): string | undefined {
    return place().save;
  }

  async start(cold = false): Promise<void> {
    this.engine?.stop();
    const progress = { stage: "opening", share: null };
    Object.assign(this, { progress, failure: null, slow: false, transport: null });
    this.turn = Promise.resolve();
    this.starts++;
    const engine = new Engine(
      {
        progress: (progress) => this.set({ progress }),
        silent: (slow) => slow !== this.slow && this.set({ slow }),
        failed: (failure) => {
          const fromImage = !cold && !this.transport && this.progress.stage === "opening";
          if (fromImage && failure.cause === "stopped") this.start(true);
          else this.set({ failure });
        },
      },
      cold,
    );
    this.engine = engine;
    this.changed();

    const { steal = false } = place();
    if (steal) remember({ steal: false });
    this.opened ??= this.shelf.open(steal);
    this.set({ barred: !(await this.opened) });
    if (this.elsewhere || engine !== this.engine) return;
    engine.load(this.shelf.files);
    const first = await this.ask<Shown>({ begin: location.search, resume: place().save ?? null });
    const line = { ask: this.ask.bind(this), file: (name: string) => this.shelf.files.get(name) };
    this.set({ transport: workerTransport(line, first) });
    keepForOffline();
  }

  /** A reload would lose what is in memory alone, but only a reload finds a newer version. */
  retry(): void {
    if (this.failure?.cause === "unfetched" && !this.shelf.atRisk) location.reload();
    else this.start(!this.transport);
  }

  playHere(): void {
    remember({ steal: true });
    location.reload();
  }

  /** Import or delete a save, or open or close a bundle. The menu is then drawn again. */
  async arrange(request: object, upload?: Bytes): Promise<Shown | Problems> {
    const answer = await this.exchange<Shown | Problems>(request, upload);
    if ("page" in answer) this.transport?.onChange?.(answer);
    this.changed();
    return answer;
  }

  private async ask<T extends object>(request: object): Promise<T> {
    const answer = await this.exchange<T | Problems>(request);
    if (!("problems" in answer)) return answer;
    this.set({ failure: { cause: "stopped", detail: answer.problems.join(" ") } });
    return new Promise(() => {});
  }

  /** One at a time, so that no answer shows a move that another is still storing. */
  private exchange<T extends object>(request: object, upload?: Bytes): Promise<T> {
    const { engine } = this;
    const work = async (): Promise<T> => {
      if (!engine) throw new Error("The engine has not started.");
      const [text, changes] = await engine.ask(request, upload);
      await this.shelf.take(changes);
      if (this.elsewhere || engine !== this.engine) return new Promise(() => {});
      const answer = JSON.parse(text);
      if ("page" in answer) this.see(answer);
      return answer;
    };
    const done = this.turn.then(work);
    this.turn = done;
    return done;
  }

  private see(reply: Shown): void {
    const save = reply.saved ?? (reply.game ? place().save : "");
    if (save !== place().save) remember({ save });
    if (this.shelf.trouble) reply.saved = null;
    this.bundleOpen = reply.bundle;
  }

  private set(change: object): void {
    Object.assign(this, change);
    this.changed();
  }

  private changed(): void {
    if (this.elsewhere) this.engine?.stop();
    this.onChange();
  }
}

/** Only once the game is on show, so that the first visit fetches what it needs first. */
async function keepForOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" });
    registration.active?.postMessage("fill");
    await registration.update();
  } catch {
    // Offline, over plain HTTP or in some frames there is none. The game plays without it.
  }
}
