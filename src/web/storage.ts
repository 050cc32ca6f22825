// Finds, reads and writes this copy of the page's IndexedDB storage.
// The database and the chat are saved in one transaction, so they always agree.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Chat, Post } from './chat.js';

export interface SavedGame {
  readonly database: Uint8Array;
  readonly chat: Chat;
}

export interface Schema extends DBSchema {
  /**
   * The `GAME_KEY` entry identifies the current save, and `home` names the copy of the page that owns it. `wasShared`
   * marks a save from version 1.2, when every copy of the page on a host played the same game.
   */
  stamp: { key: typeof GAME_KEY | 'home' | 'wasShared'; value: string };
  game: { key: typeof GAME_KEY; value: { database: Uint8Array; chat: Omit<Chat, 'posts'> } };
  /** Posts are stored apart from the rest, since a post may hold a large file and few change in a move. */
  posts: { key: number; value: Post };
}

/** The first copy of the page to be opened on a host uses the storage with this name. */
const FIRST = 'pedhetl';
export const GAME_KEY = 'only';
export const STORES = ['stamp', 'game', 'posts'] as const;

export type WriteTransaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Opens the storage, runs `use` and closes it again, because a browser may close a connection that is kept open. */
export async function withStorage<T>(name: string, use: (storage: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const storage = await openDB<Schema>(name, 1, {
    upgrade(created) {
      for (const store of STORES) created.createObjectStore(store);
    },
  });
  return use(storage).finally(() => storage.close());
}

/** Returns the folder that the page is served from, which tells two copies on one host apart. */
export function pageFolder(): string {
  return new URL('.', location.href).pathname;
}

export async function readGame(storage: IDBPDatabase<Schema>): Promise<{ stamp?: string; saved?: SavedGame }> {
  const reading = storage.transaction(STORES);
  const [stamp, game, posts] = await Promise.all([
    reading.objectStore('stamp').get(GAME_KEY),
    reading.objectStore('game').get(GAME_KEY),
    reading.objectStore('posts').getAll(),
  ]);
  return { stamp, saved: game && { database: game.database, chat: { ...game.chat, posts } } };
}

/**
 * Claims a storage for this copy of the page and fills it with `saved`, unless another copy owns it. Returns the
 * owner's folder.
 */
async function claim(storage: IDBPDatabase<Schema>, saved?: SavedGame): Promise<string> {
  const claiming = storage.transaction(STORES, 'readwrite', { durability: 'strict' });
  const stamps = claiming.objectStore('stamp');
  const owner = await stamps.get('home');
  if (owner === undefined) {
    if (await stamps.get(GAME_KEY)) await stamps.put('yes', 'wasShared');
    if (saved) await putGame(claiming, saved, [], 'copied');
    await stamps.put(pageFolder(), 'home');
  }
  await claiming.done;
  return owner ?? pageFolder();
}

/**
 * Returns the name of the storage for this copy of the page. A game that several copies used to share is copied to
 * each.
 */
export function findStorage(): Promise<string> {
  return withStorage(FIRST, async (first) => {
    if ((await claim(first)) === pageFolder()) return FIRST;
    const shared = (await first.get('stamp', 'wasShared')) ? await readGame(first) : undefined;
    const name = `${FIRST} ${pageFolder()}`;
    await withStorage(name, (own) => claim(own, shared?.saved));
    return name;
  });
}

/** Writes the database and the chat. Of the posts, it writes only those that differ from `stored`. */
export async function putGame(
  writing: WriteTransaction,
  { database, chat: { posts, ...chat } }: SavedGame,
  stored: readonly Post[],
  stamp: string,
): Promise<void> {
  const [before, after] = [new Set(stored), new Set(posts.map(({ id }) => id))];
  try {
    await writing.objectStore('game').put({ database, chat }, GAME_KEY);
    for (const post of posts) if (!before.has(post)) await writing.objectStore('posts').put(post, post.id);
    for (const { id } of before) if (!after.has(id)) await writing.objectStore('posts').delete(id);
    await writing.objectStore('stamp').put(stamp, GAME_KEY);
  } catch (error) {
    // The transaction is aborted by hand, because a write that throws at once would otherwise let the earlier writes
    // commit.
    if (!writing.error) writing.abort();
    throw error;
  }
}
