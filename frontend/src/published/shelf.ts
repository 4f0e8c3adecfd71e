/** The page's copy of the saves folder, and how much of it the browser has stored. */

import { Database, Displaced, type Facts } from "./database";
import { type Bytes, type Changes, imageCache } from "./messages";

const TRIES = 3;
/** Long enough for a page that is being reloaded to let go. */
const LOCK_WAIT = 1000;

export class Shelf {
  files = new Map<string, Bytes>();
  facts: Facts = {};
  /** Why the files are in memory alone. */
  trouble: "denied" | "unwritten" | null = null;
  /** Whether the browser has promised not to clear them; null until it is asked. */
  kept: boolean | null = null;
  displaced = false;
  private unstored: Changes = new Map();
  private writing = Promise.resolve();
  private asked = false;
  private readonly database: Database;

  constructor(
    private readonly id: string,
    private readonly onChange: () => void,
  ) {
    this.database = new Database(`realm:${id}`);
  }

  /** False if another tab has the game, unless it is to be taken from that tab. */
  async open(steal: boolean): Promise<boolean> {
    if (!(await this.lock(steal))) {
      await new Promise((resolve) => setTimeout(resolve, LOCK_WAIT));
      if (!(await this.lock(steal))) return false;
    }
    for (let tries = 0; tries < TRIES; tries++) {
      const found = await this.database.claim().catch(() => null);
      if (found) {
        Object.assign(this, found);
        this.askToKeep();
        return true;
      }
    }
    // What could not be read must never be written over.
    this.trouble = "denied";
    return true;
  }

  saves(): string[] {
    const names = [...this.files.keys()].filter((name) => name.endsWith(".json"));
    return names.map((name) => name.slice(0, -".json".length));
  }

  get atRisk(): boolean {
    return this.trouble !== null && this.unstored.size > 0;
  }

  /** Done when the changes are stored, or the player can be told that they are not. */
  async take(changes: Changes): Promise<void> {
    if (!changes.size) return;
    for (const [name, bytes] of changes) {
      if (bytes) this.files.set(name, bytes);
      else this.files.delete(name);
      this.unstored.set(name, bytes);
    }
    const stored = this.store();
    // With the warning on show, play need not wait for each new failure.
    if (!this.trouble) await stored;
    this.askToKeep();
  }

  note(facts: Facts): void {
    Object.assign(this.facts, facts);
    this.onChange();
    this.store();
  }

  store(): Promise<void> {
    this.writing = this.writing.then(() => this.write());
    return this.writing;
  }

  private async write(): Promise<void> {
    if (this.trouble === "denied" || this.displaced) return;
    const before = this.trouble;
    for (let tries = before ? 1 : TRIES; tries > 0; tries--) {
      const changes = new Map(this.unstored);
      try {
        await this.database.write(changes, new Map(this.files), this.facts);
        for (const [name, bytes] of changes)
          if (this.unstored.get(name) === bytes) this.unstored.delete(name);
        this.trouble = null;
        if (before) this.onChange();
        return;
      } catch (error) {
        if (error instanceof Displaced) return this.displace();
        // A quick start is worth less than a save.
        if (error instanceof DOMException && error.name === "QuotaExceededError")
          await globalThis.caches?.delete(imageCache(this.id)).catch(() => {});
      }
    }
    this.trouble = "unwritten";
    this.onChange();
  }

  /** Some browsers ask the player, so it waits until there is something to keep. */
  private async askToKeep(): Promise<void> {
    if (this.asked || this.trouble || !this.saves().length) return;
    this.asked = true;
    this.kept = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
    this.onChange();
  }

  /** Where there are no locks, as over plain HTTP, the database still bars the older tab. */
  private lock(steal: boolean): Promise<boolean> {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(true);
      let held = false;
      const hold = (lock: Lock | null) => {
        held = lock !== null;
        resolve(held);
        return held ? new Promise(() => {}) : null;
      };
      const options = steal ? { steal } : { ifAvailable: true };
      navigator.locks
        .request(`realm:${this.id}`, options, hold)
        .catch(() => (held ? this.displace() : resolve(true)));
    });
  }

  private displace(): void {
    this.displaced = true;
    this.onChange();
  }
}
