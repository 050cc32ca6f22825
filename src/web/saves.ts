// The game, kept in the browser. The database and the chat are saved in one transaction, so they always agree.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Chat, Post } from './chat.js';

export interface Saved {
  readonly database: Uint8Array;
  readonly chat: Chat;
}

interface Schema extends DBSchema {
  /** Which save this is. */
  stamp: { key: typeof ONLY; value: string };
  game: { key: typeof ONLY; value: { database: Uint8Array; chat: Omit<Chat, 'posts'> } };
  /** Apart from the rest, since a post may hold a large file and few change in a move. */
  posts: { key: number; value: Post };
}

const NAME = 'pedhetl';
const ONLY = 'only';
const STORES = ['stamp', 'game', 'posts'] as const;

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** A connection for each use, since a browser may close one that is kept. */
async function withStorage<T>(use: (storage: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const storage = await openDB<Schema>(NAME, 1, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name);
    },
  });
  return use(storage).finally(() => storage.close());
}

/** Each method rejects when the browser refuses storage, or has no more. */
export class Saves {
  /** The save that this tab builds on. */
  private last: { readonly stamp?: string; readonly posts: readonly Post[] } = { posts: [] };
  private readonly otherTabs: BroadcastChannel = new BroadcastChannel(NAME);

  constructor(onSavedElsewhere: () => void) {
    this.otherTabs.onmessage = onSavedElsewhere;
  }

  async load(): Promise<Saved | undefined> {
    const [stamp, game, posts] = await withStorage((storage) => {
      const reading = storage.transaction(STORES);
      return Promise.all([
        reading.objectStore('stamp').get(ONLY),
        reading.objectStore('game').get(ONLY),
        reading.objectStore('posts').getAll(),
      ]);
    });
    this.last = { stamp, posts };
    return game && { database: game.database, chat: { ...game.chat, posts } };
  }

  /** Saves nothing, and says so, when another tab has saved since this one last loaded or saved. */
  async save(saved: Saved): Promise<boolean> {
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
    const [isSaved] = await withStorage((storage) => {
      const writing = storage.transaction(STORES, 'readwrite', { durability: 'strict' });
      return Promise.all([this.write(writing, saved, stamp), writing.done]);
    });
    if (!isSaved) return false;
    this.last = { stamp, posts: saved.chat.posts };
    this.otherTabs.postMessage(stamp);
    return true;
  }

  /** Takes no room, so it works when storage is full. */
  async erase(): Promise<void> {
    await withStorage((storage) => {
      const erasing = storage.transaction(STORES, 'readwrite', { durability: 'strict' });
      return Promise.all([...STORES.map((name) => erasing.objectStore(name).clear()), erasing.done]);
    });
    this.last = { posts: [] };
    this.otherTabs.postMessage(undefined);
  }

  private async write(
    writing: Writing,
    { database, chat: { posts, ...chat } }: Saved,
    stamp: string,
  ): Promise<boolean> {
    if ((await writing.objectStore('stamp').get(ONLY)) !== this.last.stamp) return false;
    const [before, after] = [new Set(this.last.posts), new Set(posts.map(({ id }) => id))];
    try {
      await writing.objectStore('game').put({ database, chat }, ONLY);
      for (const post of posts) if (!before.has(post)) await writing.objectStore('posts').put(post, post.id);
      for (const { id } of before) if (!after.has(id)) await writing.objectStore('posts').delete(id);
      await writing.objectStore('stamp').put(stamp, ONLY);
      return true;
    } catch (error) {
      // A write that is refused outright would leave those before it to be committed.
      if (!writing.error) writing.abort();
      throw error;
    }
  }
}
