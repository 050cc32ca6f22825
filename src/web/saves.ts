// This file saves the game in the browser, and keeps the page's open tabs in step.

import type { IDBPDatabase } from 'idb';
import type { Post } from './chat.js';
import type { SavedGame, Schema, WriteTransaction } from './storage.js';
import { findStorage, GAME_KEY, pageFolder, putGame, readGame, STORES, withStorage } from './storage.js';

/** Loads and saves the game. Each method rejects if the browser refuses storage or has run out of it. */
export class Saves {
  /** This is the save that this tab last loaded or wrote. */
  private last: { readonly stamp?: string; readonly posts: readonly Post[] } = { posts: [] };
  private readonly otherTabs: BroadcastChannel = new BroadcastChannel(`pedhetl ${pageFolder()}`);
  private name: string | undefined;
  private hasAskedToPersist: boolean = false;

  constructor(onSavedElsewhere: () => void) {
    this.otherTabs.onmessage = onSavedElsewhere;
  }

  async load(): Promise<SavedGame | undefined> {
    const { stamp, saved } = await this.withOwnStorage(readGame);
    this.last = { stamp, posts: saved?.chat.posts ?? [] };
    return saved;
  }

  /**
   * Saves the game. If another tab has saved since this one last loaded or saved, it saves nothing and returns false.
   */
  async save(saved: SavedGame): Promise<boolean> {
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
    const [isSaved] = await this.withOwnStorage((storage) => {
      const writing = storage.transaction(STORES, 'readwrite', { durability: 'strict' });
      return Promise.all([this.write(writing, saved, stamp), writing.done]);
    });
    if (!isSaved) return false;
    this.last = { stamp, posts: saved.chat.posts };
    this.otherTabs.postMessage(stamp);
    this.askToPersist();
    return true;
  }

  /** Deletes the saved game. It writes nothing new, so it works even when storage is full. */
  async erase(): Promise<void> {
    await this.withOwnStorage((storage) => {
      const erasing = storage.transaction(STORES, 'readwrite', { durability: 'strict' });
      return Promise.all([
        ...([GAME_KEY, 'wasShared'] as const).map((key) => erasing.objectStore('stamp').delete(key)),
        ...(['game', 'posts'] as const).map((store) => erasing.objectStore(store).clear()),
        erasing.done,
      ]);
    });
    this.last = { posts: [] };
    this.otherTabs.postMessage(undefined);
  }

  private async withOwnStorage<T>(use: (storage: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    this.name ??= await findStorage();
    return withStorage(this.name, use);
  }

  /** Asks the browser not to clear the game when its disk runs low. Only a page served over HTTPS can ask. */
  private askToPersist(): void {
    if (!this.hasAskedToPersist) navigator.storage?.persist().catch(console.warn);
    this.hasAskedToPersist = true;
  }

  private async write(writing: WriteTransaction, saved: SavedGame, stamp: string): Promise<boolean> {
    if ((await writing.objectStore('stamp').get(GAME_KEY)) !== this.last.stamp) return false;
    await putGame(writing, saved, this.last.posts, stamp);
    return true;
  }
}
