import type { Spell } from '../../engine/points/spell.js';
import type { Connection, Flag } from '../connection.js';

export interface BookSpell extends Omit<Spell, 'hidden'> {
  readonly id: number;
  readonly hidden: Flag;
  /** This is the id of the spell's description in the `texts` table. */
  readonly descriptionText: number;
}

/** A spell without its description, damage and duration, which is quick to read when searching the whole book. */
export type IndexedSpell = Omit<BookSpell, 'description' | 'descriptionText' | 'damage' | 'lasts'>;

export const DESCRIPTION_SQL = '(SELECT text FROM texts WHERE id = description_text)';
const SPELLS = `SELECT id, name, key, level, design, damage, lasts, hidden, description_text AS descriptionText, ${DESCRIPTION_SQL} AS description FROM spells WHERE table_id = ?`;

/** Lessons have no index by spell, so a spell's lessons are found through the characters of its table. */
const LESSONS_OF_SPELL = `learned WHERE spell = @spell AND character IN (
  SELECT c.id FROM players p JOIN characters c ON c.player = p.id WHERE p.table_id = @table)`;

export function spellQueries(db: Connection) {
  return {
    at: db.prepare<[table: number], BookSpell>(`${SPELLS} ORDER BY key`),
    index: db.prepare<[table: number], IndexedSpell>(
      'SELECT id, name, key, level, design, hidden FROM spells WHERE table_id = ? ORDER BY key',
    ),
    count: db.prepare<[table: number], { spells: number }>('SELECT count(*) AS spells FROM spells WHERE table_id = ?'),
    descriptionBytes: db
      .prepare<[table: number], number>(
        'SELECT total(octet_length(text)) FROM spells s JOIN texts t ON t.id = description_text WHERE s.table_id = ?',
      )
      .pluck(),
    named: db.prepare<[table: number, key: string], BookSpell>(`${SPELLS} AND key = ?`),
    byId: db.prepare<[table: number, id: number], BookSpell>(`${SPELLS} AND id = ?`),
    indexed: db.prepare<[table: number, id: number], IndexedSpell>(
      'SELECT id, name, key, level, design, hidden FROM spells WHERE table_id = ? AND id = ?',
    ),
    add: db.prepare<[table: number, hidden: Flag, descriptionText: number, spell: Omit<Spell, 'hidden'>]>(`
      INSERT INTO spells (table_id, hidden, description_text, name, key, level, design, damage, lasts)
      VALUES (?, ?, ?, @name, @key, @level, @design, @damage, @lasts)`),
    replace: db.prepare<[hidden: Flag, descriptionText: number, id: number, spell: Omit<Spell, 'hidden'>]>(`
      UPDATE spells SET hidden = ?, description_text = ?, name = @name, key = @key, level = @level, design = @design,
        damage = @damage, lasts = @lasts WHERE id = ?`),
    remove: db.prepare<[id: number]>('DELETE FROM spells WHERE id = ?'),
    learnedBy: db
      .prepare<[character: number], [spell: number, approved: Flag]>(
        'SELECT spell, approved FROM learned WHERE character = ?',
      )
      .raw(),
    learnedByAnyOf: db.prepare<[table: number, user: string, spell: number], unknown>(`
      SELECT 1 FROM players p CROSS JOIN characters c ON c.player = p.id CROSS JOIN learned l ON l.character = c.id
      WHERE p.table_id = ? AND p.user = ? AND l.spell = ? AND l.approved`),
    isLearned: db.prepare<{ table: number; spell: number }, unknown>(`SELECT 1 FROM ${LESSONS_OF_SPELL}`),
    pupilsOf: db.prepare<{ table: number; spell: number }, number>(`SELECT character FROM ${LESSONS_OF_SPELL}`).pluck(),
    unteachEveryone: db.prepare<{ table: number; spell: number }>(`DELETE FROM ${LESSONS_OF_SPELL}`),
    unteach: db.prepare<[character: number, spell: number]>('DELETE FROM learned WHERE character = ? AND spell = ?'),
    isApproved: db
      .prepare<[character: number, spell: number], Flag>(
        'SELECT approved FROM learned WHERE character = ? AND spell = ?',
      )
      .pluck(),
    teach: db.prepare<[character: number, spell: number, approved: Flag]>(
      'INSERT OR REPLACE INTO learned VALUES (?, ?, ?)',
    ),
    /**
     * Teaches a character every spell in a JSON list of ids. One statement is several times as fast as one for each
     * spell.
     */
    teachAll: db.prepare<[character: number, approved: Flag, spells: string]>(
      'INSERT OR IGNORE INTO learned SELECT ?, value, ? FROM json_each(?)',
    ),
    unteachAll: db.prepare<[character: number]>('DELETE FROM learned WHERE character = ?'),
  };
}
