/** IndexedDB: the saves folder, which only the tab that claimed it last may write. */

import type { Bytes, Changes } from "./messages";

const PATIENCE = 3000;
const [FILES, FACTS] = ["files", "facts"];

export class Displaced extends Error {}

export interface Facts {
  exported?: number;
  /** Whether the player has dismissed the warning that saves may be cleared. */
  warned?: boolean;
}

export class Database {
  private connection: Promise<IDBDatabase> | null = null;
  private readonly owner = crypto.getRandomValues(new Uint32Array(4)).join();

  constructor(private readonly name: string) {}

  /** Reads all, and bars every tab that read before. */
  async claim(): Promise<{ files: Map<string, Bytes>; facts: Facts }> {
    const [names, contents, facts] = await this.transact(0, (files, facts) => {
      facts.put(this.owner, "owner");
      return [files.getAllKeys(), files.getAll(), facts.get("facts")] as const;
    });
    const pairs = names.result.map((name, at) => [String(name), contents.result[at]] as const);
    return { files: new Map(pairs), facts: facts.result ?? {} };
  }

  /** All or none. `whole` is written instead if the browser has cleared its storage. */
  async write(changes: Changes, whole: Changes, known: Facts): Promise<void> {
    const size = [...changes.values()].reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
    const owner = await this.transact(size, (files, facts, guarded) => {
      const owner = facts.get("owner");
      owner.onsuccess = guarded(() => {
        if (owner.result && owner.result !== this.owner) return;
        for (const [name, bytes] of owner.result ? changes : whole)
          if (bytes) files.put(bytes, name);
          else files.delete(name);
        facts.put(this.owner, "owner");
        facts.put(known, "facts");
      });
      return owner;
    });
    if (owner.result && owner.result !== this.owner) throw new Displaced();
  }

  /** Fails if it is not done in time. After any failure, the next has a new connection. */
  private transact<T>(
    size: number,
    work: (files: IDBObjectStore, facts: IDBObjectStore, guarded: Guarded) => T,
  ): Promise<T> {
    this.connection ??= this.open();
    const { connection } = this;
    return new Promise<T>((resolve, reject) => {
      let transaction: IDBTransaction | undefined;
      let over = false;
      const fail = (error: unknown) => {
        if (over) return;
        over = true;
        this.connection = null;
        connection.then((database) => database.close()).catch(() => {});
        reject(error);
        try {
          transaction?.abort();
        } catch {
          // It has ended by itself.
        }
      };
      const guarded: Guarded = (step) => () => {
        try {
          step();
        } catch (error) {
          fail(error);
        }
      };
      setTimeout(fail, PATIENCE + size / 2000, new DOMException("No answer.", "TimeoutError"));
      const begin = (database: IDBDatabase) => {
        if (over) return;
        const begun = database.transaction([FILES, FACTS], "readwrite", { durability: "strict" });
        transaction = begun;
        const result = work(begun.objectStore(FILES), begun.objectStore(FACTS), guarded);
        begun.onabort = () => fail(begun.error);
        begun.oncomplete = () => {
          over = true;
          resolve(result);
        };
      };
      connection.then(begin).catch(fail);
    });
  }

  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        for (const store of [FILES, FACTS]) request.result.createObjectStore(store);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => resolve(request.result);
    });
  }
}

type Guarded = (step: () => void) => () => void;
