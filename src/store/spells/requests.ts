import type { Spell } from '../../engine/points/spell.js';
import type { Connection } from '../connection.js';
import type { BookSpell } from './spells.js';
import { DESCRIPTION_SQL } from './spells.js';

/** A request that is waiting for a GM, with the spell that it asks for. */
export interface SpellRequestRow extends Omit<BookSpell, 'descriptionText'> {
  /** Null for a request that came in a campaign file, until its character is claimed. */
  readonly user: string | null;
  readonly playerName: string;
  readonly character: number | null;
  /** This is the id of the book spell to be learned. It is null if the request is for a new spell. */
  readonly spell: number | null;
}

const PROPOSALS = `
  SELECT q.id, p.user, p.name AS playerName, q.character, q.spell, coalesce(s.name, q.name) AS name,
    coalesce(s.key, q.key) AS key, coalesce(s.level, q.level) AS level, coalesce(s.design, q.design) AS design,
    coalesce(s.damage, q.damage) AS damage, coalesce(s.lasts, q.lasts) AS lasts, coalesce(${DESCRIPTION_SQL}, q.description) AS description,
    coalesce(s.hidden, 0) AS hidden
  FROM players p JOIN proposals q ON q.player = p.id LEFT JOIN spells s ON s.id = q.spell
  WHERE p.table_id = ?`;

export function proposalQueries(db: Connection) {
  return {
    at: db.prepare<[table: number], SpellRequestRow>(`${PROPOSALS} ORDER BY q.id`),
    byId: db.prepare<[table: number, id: number], SpellRequestRow>(`${PROPOSALS} AND q.id = ?`),
    /** Lists the id and hidden flag of each request's spell, which is enough to decide who may see the request. */
    spellsAt: db.prepare<[table: number], Pick<BookSpell, 'id' | 'hidden'>>(`
      SELECT coalesce(s.id, 0) AS id, coalesce(s.hidden, 0) AS hidden
      FROM players p JOIN proposals q ON q.player = p.id LEFT JOIN spells s ON s.id = q.spell WHERE p.table_id = ?`),
    toAdd: db.prepare<[player: number, character: number | null, spell: Spell]>(`
      INSERT INTO proposals (player, character, name, key, level, design, damage, lasts, description)
      VALUES (?, ?, @name, @key, @level, @design, @damage, @lasts, @description)`),
    toLearn: db.prepare<[player: number, character: number, spell: number]>(
      'INSERT INTO proposals (player, character, spell) VALUES (?, ?, ?)',
    ),
    remove: db.prepare<[id: number]>('DELETE FROM proposals WHERE id = ?'),
    removeLesson: db.prepare<[character: number, spell: number]>(
      'DELETE FROM proposals WHERE character = ? AND spell = ?',
    ),
    removeLessons: db.prepare<[character: number]>('DELETE FROM proposals WHERE character = ? AND spell IS NOT NULL'),
    handLessons: db.prepare<[player: number, character: number]>(
      'UPDATE proposals SET player = ? WHERE character = ? AND spell IS NOT NULL',
    ),
    handAll: db.prepare<[player: number, character: number]>('UPDATE proposals SET player = ? WHERE character = ?'),
    /** Unlinks requests for new spells from a character that is going, because the player may still want the spell. */
    detach: db.prepare<[character: number]>(
      'UPDATE proposals SET character = NULL WHERE character = ? AND spell IS NULL',
    ),
  };
}
