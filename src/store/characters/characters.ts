import type { Connection, Flag } from '../connection.js';

/** A character's casting stats and health. Each is null until someone sets it. */
export interface Stats {
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly magus: Flag | null;
  readonly health: number | null;
}

export interface NpcFlags {
  /** This is set if the character is an NPC, which is decided when it is created or given to someone. */
  readonly npc: Flag;
  /**
   * This is set while the character's name is secret. Once the whole table has been told the name, it never becomes
   * secret again.
   */
  readonly secretName: Flag;
}

/** The saved details of a character that do not depend on the scenario. */
export interface Profile extends Stats, NpcFlags {
  readonly name: string;
  readonly key: string;
  /** This is set if the bot named the character after its player. A campaign file must then leave the name out. */
  readonly autoNamed: Flag;
  readonly retired: Flag;
  /** This is set while the character is retired by a GM who does not own it. Only a GM can bring it back. */
  readonly retiredByGm: Flag;
}

/** A character, with its totals in the table's running scenario. */
export interface Character extends Profile {
  readonly id: number;
  readonly player: number;
  /** This is the owner's user id. It is null while the character is unclaimed. */
  readonly user: string | null;
  readonly playerName: string;
  /** This is set on the character that its player last chose, or last cast with in public. */
  readonly chosen: Flag;
  readonly drain: number;
  readonly spent: number;
  readonly damage: number;
}

/** The fields that decide who may see a character. */
export type CharacterSecrecy = Pick<Character, 'id' | 'user' | 'npc' | 'secretName'>;

/**
 * The fields needed to find a character by name and decide who may see it. They are quick to read for a whole table.
 */
export type IndexedCharacter = CharacterSecrecy & Pick<Character, 'name' | 'key' | 'retired'>;

const CHARACTERS = `
  SELECT c.id, c.player, c.name, c.key, c.pedhetl, c.hlakme, c.will, c.magus, c.health, c.npc, c.secret_name AS secretName,
    c.auto_named AS autoNamed, c.retired,
    c.retired_by_gm AS retiredByGm, p.user, p.name AS playerName, p.character IS c.id AS chosen,
    coalesce(r.drain, 0) AS drain, coalesce(r.spent, 0) AS spent,
    coalesce(r.damage, 0) AS damage
  FROM players p JOIN characters c ON c.player = p.id AND c.key IS NOT NULL
  LEFT JOIN scenarios s ON s.table_id = p.table_id AND s.state = 'running'
  LEFT JOIN reservoirs r ON r.character = c.id AND r.scenario = s.id
  WHERE p.table_id = ?`;

export const ERASE_CHARACTER_SQL =
  'name = NULL, key = NULL, pedhetl = NULL, hlakme = NULL, will = NULL, magus = NULL, health = NULL';

export function characterQueries(db: Connection) {
  return {
    index: db.prepare<[table: number], IndexedCharacter>(`
      SELECT c.id, c.name, c.key, c.npc, c.secret_name AS secretName, c.retired, p.user
      FROM players p JOIN characters c ON c.player = p.id AND c.key IS NOT NULL
      WHERE p.table_id = ? ORDER BY p.id, c.id`),
    count: db
      .prepare<[table: number], number>(
        'SELECT count(*) FROM players p JOIN characters c ON c.player = p.id AND c.key IS NOT NULL WHERE p.table_id = ?',
      )
      .pluck(),
    drained: db.prepare<[table: number], Character>(
      `${CHARACTERS} AND r.drain + r.spent + r.damage > 0 AND p.user IS NOT NULL ORDER BY p.id, c.id`,
    ),
    of: db.prepare<[table: number, user: string | null], Character>(`${CHARACTERS} AND p.user IS ? ORDER BY c.id`),
    named: db.prepare<[table: number, key: string], Character>(`${CHARACTERS} AND c.key = ? ORDER BY p.id`),
    byId: db.prepare<[table: number, id: number], Character>(`${CHARACTERS} AND c.id = ?`),
    add: db.prepare<[player: number, profile: Profile]>(`
      INSERT INTO characters (player, name, key, pedhetl, hlakme, will, magus, health, npc, secret_name, auto_named)
      VALUES (?, @name, @key, @pedhetl, @hlakme, @will, @magus, @health, @npc, @secretName, @autoNamed)`),
    update: db.prepare<[id: number, profile: Profile]>(`
      UPDATE characters SET name = @name, key = @key, pedhetl = @pedhetl, hlakme = @hlakme, will = @will,
        magus = @magus, health = @health, auto_named = @autoNamed, retired = @retired, retired_by_gm = @retiredByGm WHERE id = ?`),
    give: db.prepare<[player: number, npc: Flag, id: number]>('UPDATE characters SET player = ?, npc = ? WHERE id = ?'),
    /** Gives a character a row of totals in a scenario, which is what puts an NPC on that scenario's board. */
    putOnBoard: db.prepare<[id: number, scenario: number]>(
      'INSERT OR IGNORE INTO reservoirs (character, scenario, drain, spent) VALUES (?, ?, 0, 0)',
    ),
    isOnBoard: db.prepare<[table: number, id: number], unknown>(`
      SELECT 1 FROM scenarios s CROSS JOIN reservoirs r ON r.scenario = s.id
      WHERE s.table_id = ? AND s.state = 'running' AND r.character = ?`),
    makeNamePublic: db.prepare<[id: number]>('UPDATE characters SET secret_name = 0 WHERE id = ? AND secret_name'),
    blank: db.prepare<[id: number]>(`UPDATE characters SET ${ERASE_CHARACTER_SQL} WHERE id = ?`),
    drainedIn: db.prepare<[id: number], { name: string }>(`
      SELECT s.name FROM reservoirs r JOIN scenarios s ON s.id = r.scenario
      WHERE r.character = ? AND s.state <> 'ended' AND r.drain + r.spent + r.damage > 0`),
    setTotals: db.prepare<[id: number, scenario: number, drain: number, spent: number, damage: number]>(
      'INSERT OR REPLACE INTO reservoirs (character, scenario, drain, spent, damage) VALUES (?, ?, ?, ?, ?)',
    ),
  };
}
