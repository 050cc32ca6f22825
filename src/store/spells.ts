import type { Spell } from '../engine/points/spell.js';
import type { Connection } from './database.js';

export interface BookSpell extends Spell {
  readonly id: number;
}

/** A spell without its description, which a search of the whole book has no use for. */
export type IndexedSpell = Omit<BookSpell, 'description'>;

/** A request that waits for a GM, with the spell that it asks for. */
export interface Proposal extends Spell {
  readonly id: number;
  readonly user: string;
  readonly playerName: string;
  readonly character: number | null;
  /** The book's spell to be learned, or null when the spell is new. */
  readonly spell: number | null;
}

const SPELLS = 'SELECT id, name, key, level, design, description FROM spells WHERE channel = ?';

export function spellQueries(db: Connection) {
  return {
    at: db.prepare<[channel: string], BookSpell>(`${SPELLS} ORDER BY key`),
    index: db.prepare<[channel: string], IndexedSpell>(
      'SELECT id, name, key, level, design FROM spells WHERE channel = ? ORDER BY key',
    ),
    count: db.prepare<[channel: string], { spells: number }>('SELECT count(*) AS spells FROM spells WHERE channel = ?'),
    named: db.prepare<[channel: string, key: string], BookSpell>(`${SPELLS} AND key = ?`),
    byId: db.prepare<[channel: string, id: number], BookSpell>(`${SPELLS} AND id = ?`),
    add: db.prepare<[channel: string, spell: Spell]>(`
      INSERT INTO spells (channel, name, key, level, design, description)
      VALUES (?, @name, @key, @level, @design, @description)`),
    replace: db.prepare<[id: number, spell: Spell]>(
      'UPDATE spells SET name = @name, level = @level, design = @design, description = @description WHERE id = ?',
    ),
    remove: db.prepare<[id: number]>('DELETE FROM spells WHERE id = ?'),
    learnedBy: db.prepare<[character: number], { spell: number }>('SELECT spell FROM learned WHERE character = ?'),
    learned: db.prepare<[character: number, spell: number], { spell: number }>(
      'SELECT spell FROM learned WHERE character = ? AND spell = ?',
    ),
    teach: db.prepare<[character: number, spell: number]>('INSERT OR IGNORE INTO learned VALUES (?, ?)'),
    unteachAll: db.prepare<[character: number]>('DELETE FROM learned WHERE character = ?'),
  };
}

const PROPOSALS = `
  SELECT q.id, p.user, p.name AS playerName, q.character, q.spell, coalesce(s.name, q.name) AS name,
    coalesce(s.key, q.key) AS key, coalesce(s.level, q.level) AS level, coalesce(s.design, q.design) AS design,
    coalesce(s.description, q.description) AS description
  FROM players p JOIN proposals q ON q.player = p.id LEFT JOIN spells s ON s.id = q.spell
  WHERE p.channel = ?`;

export function proposalQueries(db: Connection) {
  return {
    at: db.prepare<[channel: string], Proposal>(`${PROPOSALS} ORDER BY q.id`),
    byId: db.prepare<[channel: string, id: number], Proposal>(`${PROPOSALS} AND q.id = ?`),
    toAdd: db.prepare<[player: number, character: number | null, spell: Spell]>(`
      INSERT INTO proposals (player, character, name, key, level, design, description)
      VALUES (?, ?, @name, @key, @level, @design, @description)`),
    toLearn: db.prepare<[player: number, character: number, spell: number]>(
      'INSERT INTO proposals (player, character, spell) VALUES (?, ?, ?)',
    ),
    remove: db.prepare<[id: number]>('DELETE FROM proposals WHERE id = ?'),
    removeLesson: db.prepare<[character: number, spell: number]>(
      'DELETE FROM proposals WHERE character = ? AND spell = ?',
    ),
    removeAllOf: db.prepare<[character: number]>('DELETE FROM proposals WHERE character = ?'),
  };
}
