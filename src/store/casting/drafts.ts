import type { Connection, Flag } from '../connection.js';

/** The options of a cast or a roll that waits for its caster's stats. */
export interface Draft {
  readonly spell: string | null;
  readonly level: number | null;
  readonly modifier: number | null;
  readonly character: string | null;
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly note: string | null;
  readonly stat: string | null;
  readonly against: number | null;
  /** Only a rename that waits has this. */
  readonly newName: string | null;
  /** `secret` is null when the asker did not say. */
  readonly secret: Flag | null;
  readonly forPlayer: number | null;
  /** Its caster, unless the cast is to make one. */
  readonly characterId: number | null;
}

export function draftQueries(db: Connection) {
  return {
    add: db.prepare<[player: number, at: number, draft: Draft]>(`
      INSERT INTO drafts (player, at, spell, level, modifier, character, pedhetl, hlakme, will, note, secret, for_player,
        character_id, stat, against, new_name)
      VALUES (?, ?, @spell, @level, @modifier, @character, @pedhetl, @hlakme, @will, @note, @secret, @forPlayer,
        @characterId, @stat, @against, @newName)`),
    find: db.prepare<[table: number, user: string, id: number], Draft & { forUser: string | null }>(`
      SELECT d.*, d.for_player AS forPlayer, d.character_id AS characterId, d.new_name AS newName, o.user AS forUser
      FROM drafts d JOIN players p ON p.id = d.player LEFT JOIN players o ON o.id = d.for_player
      WHERE p.table_id = ? AND p.user = ? AND d.id = ?`),
    remove: db.prepare<[id: number]>('DELETE FROM drafts WHERE id = ?'),
    /** A few at a time, which outpaces the one that is added. */
    removeOlder: db.prepare<[than: number]>(
      'DELETE FROM drafts WHERE id IN (SELECT id FROM drafts WHERE at < ? LIMIT 100)',
    ),
  };
}
