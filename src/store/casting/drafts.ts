import type { Connection, Flag } from '../connection.js';

/** The saved options of a cast or a roll that is waiting for the player to give their character's stats. */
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
  /** This is set only when the draft is a rename that waits to be confirmed. */
  readonly newName: string | null;
  /** This is null if the asker did not give the `secret` option. */
  readonly secret: Flag | null;
  readonly forPlayer: number | null;
  /** This is the caster's id. It is null if the cast will create the character. */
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
    /** Deletes up to 100 expired drafts. It runs whenever one draft is added, so it keeps up. */
    removeOlder: db.prepare<[than: number]>(
      'DELETE FROM drafts WHERE id IN (SELECT id FROM drafts WHERE at < ? LIMIT 100)',
    ),
  };
}
