import type { Connection, Flag } from './database.js';

/** The options of a cast that waits for its caster's stats. */
export interface Draft {
  readonly spell: string | null;
  readonly level: number | null;
  readonly modifier: number | null;
  readonly character: string | null;
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly note: string | null;
  readonly secret: Flag;
}

export function draftQueries(db: Connection) {
  return {
    add: db.prepare<[player: number, at: number, draft: Draft]>(`
      INSERT INTO drafts (player, at, spell, level, modifier, character, pedhetl, hlakme, will, note, secret)
      VALUES (?, ?, @spell, @level, @modifier, @character, @pedhetl, @hlakme, @will, @note, @secret)`),
    find: db.prepare<[channel: string, user: string, id: number], Draft>(`
      SELECT d.* FROM drafts d JOIN players p ON p.id = d.player WHERE p.channel = ? AND p.user = ? AND d.id = ?`),
    remove: db.prepare<[id: number]>('DELETE FROM drafts WHERE id = ?'),
    removeOlder: db.prepare<[than: number]>('DELETE FROM drafts WHERE at < ?'),
  };
}
