import type { Connection, Flag } from '../connection.js';

/**
 * The saved options of a cast or a roll that is waiting for a stat, or the target and note that were set on a sheet.
 */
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
  readonly dice: number | null;
  /** This is the target as it was typed. A target that is known to be a character has `targetId` instead. */
  readonly target: string | null;
  readonly targetId: number | null;
  /** This is the id of the scenario that was running, if any. */
  readonly scenario: number | null;
}

export function draftQueries(db: Connection) {
  return {
    add: db.prepare<[player: number, at: number, draft: Draft]>(`
      INSERT INTO drafts (player, at, spell, level, modifier, character, pedhetl, hlakme, will, note, secret, for_player,
        character_id, stat, against, new_name, dice, target, target_id, scenario)
      VALUES (?, ?, @spell, @level, @modifier, @character, @pedhetl, @hlakme, @will, @note, @secret, @forPlayer,
        @characterId, @stat, @against, @newName, @dice, @target, @targetId, @scenario)`),
    find: db.prepare<[table: number, id: number], Draft & { user: string | null; forUser: string | null }>(`
      SELECT d.*, d.for_player AS forPlayer, d.character_id AS characterId, d.new_name AS newName,
        d.target_id AS targetId, p.user, o.user AS forUser
      FROM drafts d JOIN players p ON p.id = d.player LEFT JOIN players o ON o.id = d.for_player
      WHERE p.table_id = ? AND d.id = ?`),
    remove: db.prepare<[id: number]>('DELETE FROM drafts WHERE id = ?'),
    /** Deletes up to 100 expired drafts. It runs whenever one draft is added, so it keeps up. */
    removeOlder: db.prepare<[than: number]>(
      'DELETE FROM drafts WHERE id IN (SELECT id FROM drafts WHERE at < ? LIMIT 100)',
    ),
  };
}
