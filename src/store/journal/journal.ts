import type { EntryKind } from '../../formats/journal/format.js';
import type { NpcFlags } from '../characters/characters.js';
import type { Connection, Flag } from '../connection.js';

export interface NewEntry {
  readonly scenario: number;
  readonly number: number;
  readonly kind: EntryKind;
  readonly request: string;
  readonly at: number;
  readonly player: number;
  readonly forPlayer: number | null;
  readonly thread: string | null;
  readonly privateArea: string | null;
  readonly secret: Flag;
  readonly openSeat: Flag;
  readonly undoes: number | null;
  readonly dice: string;
  readonly level: number | null;
  readonly modifier: number | null;
  /** This and `descriptionText` are ids of rows in the `texts` table. */
  readonly effectsText: number | null;
  readonly spell: string | null;
  readonly spellId: number | null;
  readonly hiddenSpell: Flag;
  readonly descriptionText: number | null;
  readonly design: string | null;
  /** This is how many seconds the spell lasts, if it was cast and is not instantaneous. */
  readonly lasts: number | null;
  /** These are the damage dice of a spell that has no design. */
  readonly damageDice: number | null;
  readonly note: string | null;
  readonly restDice: number | null;
  readonly restPoints: number | null;
  /** This is the number of seconds of game time that the entry passed. */
  readonly passes: number | null;
  /** This is set on a backfire until a GM narrates it or skips it. */
  readonly awaitsNarration: Flag;
}

export interface EntryRow
  extends Omit<NewEntry, 'player' | 'thread' | 'effectsText' | 'descriptionText' | 'awaitsNarration'> {
  readonly effects: string | null;
  /** This is the spell's description. It is null if the cast named no spell from the book. */
  readonly description: string | null;
  readonly id: number;
  readonly undone: Flag;
  /** This is set if the entry can be undone, by the rule in `UNDOABLE`. */
  readonly undoable: Flag;
  readonly damage: string | null;
  readonly narration: string | null;
  /** This is the row that was drawn from the backfire table, as JSON. */
  readonly mishap: string | null;
  readonly scenarioName: string;
  readonly user: string | null;
  readonly playerName: string | null;
  /** This is the user for whom a GM cast or rolled. */
  readonly forUser: string | null;
  /** The change to its caster, on a cast that has just been made. Any other entry's is looked up. */
  readonly caster?: ChangeRow;
  /** This is the id of the character that the entry was aimed at. Any other target is in `targetLabel`. */
  readonly target: number | null;
  readonly targetLabel: string | null;
  /** This is the round of a fight that the entry began, or 0 if it ended a fight. */
  readonly round: number | null;
}

/** The fields that decide who may see an entry. */
export type EntrySecrecy = Pick<
  EntryRow,
  'id' | 'user' | 'forUser' | 'secret' | 'privateArea' | 'openSeat' | 'hiddenSpell' | 'spellId'
>;

export interface RecentCast extends EntrySecrecy, Pick<EntryRow, 'spell' | 'level'> {
  readonly isLabel: Flag;
}

export interface NewChange {
  readonly character: number;
  /** This is the id of the player who owned the character at the time. */
  readonly owner: number;
  readonly secret: Flag;
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly drainBefore: number;
  readonly drain: number;
  readonly spentBefore: number;
  readonly spent: number;
}

/**
 * The part of a change that is about damage. It is stored separately, so that a cast with no target pays nothing for
 * it.
 */
export interface DamageChange {
  readonly health: number | null;
  readonly damageBefore: number;
  readonly damage: number;
  /** This is set if the character is a cast's target, and not its caster. */
  readonly isTarget: Flag;
}

/** A stored change to a character's totals. `user` and `playerName` are those of its owner at the time. */
export interface ChangeRow extends NewChange, DamageChange, NpcFlags {
  readonly name: string | null;
  readonly user: string | null;
  readonly playerName: string | null;
}

/**
 * Says which of an entry's changes may be read even if they are secret: all of them, or those to one player's
 * characters.
 */
export interface ChangesSeenWhole {
  readonly all: Flag;
  readonly player: number | null;
}

export const ENTRY_SECRECY_COLUMNS = `e.id, p.user, o.user AS forUser, e.secret, e.private_area AS privateArea, e.open_seat AS openSeat, e.hidden_spell AS hiddenSpell, e.spell_id AS spellId`;
export const JOIN_ENTRY_PLAYERS = 'JOIN players p ON p.id = e.player LEFT JOIN players o ON o.id = e.for_player';
/**
 * This SQL is the one rule for whether an entry `e` of a scenario `s` can be undone. A roll changes nothing, so it can
 * be undone only if it answered a call. An undo is reversed by Redo and not by another undo.
 */
const UNDOABLE = `(s.state = 'running' AND NOT e.undone AND e.kind <> 'undo'
  AND (e.kind <> 'roll' OR EXISTS (SELECT 1 FROM called WHERE entry = e.id)))`;

const ENTRIES = `
  SELECT ${ENTRY_SECRECY_COLUMNS}, e.scenario, e.number, e.kind, e.request, e.at, e.for_player AS forPlayer,
    ${UNDOABLE} AS undoable, e.undone, e.undoes, e.dice, e.level, e.modifier, e.spell, e.design, e.lasts, e.damage_dice AS damageDice, e.note,
    e.rest_dice AS restDice, e.rest_points AS restPoints, e.passes, e.damage, e.narration, e.mishap, e.target, e.target_label AS targetLabel, e.round,
   
    s.name AS scenarioName, p.name AS playerName,
    (SELECT text FROM texts WHERE id = e.effects_text) AS effects,
    (SELECT text FROM texts WHERE id = e.description_text) AS description
  FROM entries e JOIN scenarios s ON s.id = e.scenario ${JOIN_ENTRY_PLAYERS}`;
const CHANGES = `
  SELECT x.character, x.owner, x.secret, x.pedhetl, x.hlakme, x.will, x.drain_before AS drainBefore, x.drain,
    x.spent_before AS spentBefore, x.spent, x.health, x.damage_before AS damageBefore, x.damage, x.is_target AS isTarget,
    c.name, c.npc, c.secret_name AS secretName, p.user, p.name AS playerName
  FROM changes x JOIN characters c ON c.id = x.character JOIN players p ON p.id = x.owner`;
/** This LIKE pattern matches the twelve random digits that follow the interaction id of a secret roll. */
const SALT = '_'.repeat(12);
const IS_SEEN = '(NOT secret OR @all OR owner = @player)';

/** An entry that is about to be undone or redone. `slot` identifies the effect that it set or cleared, if any. */
interface Reversal extends Pick<EntryRow, 'id' | 'scenario' | 'number'> {
  readonly slot: string | null;
}

const LATER = 'SELECT e.number FROM entries e WHERE e.scenario = @scenario AND e.number > @number AND NOT e.undone';
const SLOT = "e.detail ->> 'slot'";
const SHARED_CHANGES = `
  SELECT 1 FROM changes later CROSS JOIN changes mine ON mine.entry = @id AND mine.character = later.character
  WHERE later.entry = e.id`;

const STANDING_CHANGES = `
  SELECT 1 FROM changes x JOIN entries e ON e.id = x.entry WHERE x.character = ? AND NOT x.unindexed AND NOT e.undone`;

export function journalQueries(db: Connection) {
  return {
    add: db.prepare<NewEntry>(`
      INSERT INTO entries (scenario, number, kind, request, at, player, for_player, thread, private_area, secret, open_seat,
        undoes, dice, level, modifier, effects_text, spell, spell_id, hidden_spell, description_text, design, note, lasts, damage_dice, rest_dice, rest_points, passes,
        awaits_narration)
      VALUES (@scenario, @number, @kind, @request, @at, @player, @forPlayer, @thread, @privateArea, @secret, @openSeat,
        @undoes, @dice, @level, @modifier, @effectsText, @spell, @spellId, @hiddenSpell,
        @descriptionText, @design, @note,
        @lasts, @damageDice, @restDice, @restPoints, @passes, @awaitsNarration)`),
    addChange: db.prepare<[entry: number, unindexed: Flag, change: NewChange]>(`
      INSERT INTO changes (entry, unindexed, character, owner, secret, pedhetl, hlakme, will,
        drain_before, drain, spent_before, spent)
      VALUES (?, ?, @character, @owner, @secret, @pedhetl, @hlakme, @will, @drainBefore, @drain, @spentBefore, @spent)`),
    setDamageChange: db.prepare<[entry: number, character: number, change: DamageChange]>(`
      UPDATE changes SET health = @health, damage_before = @damageBefore, damage = @damage, is_target = @isTarget
      WHERE entry = ? AND character = ?`),
    setTarget: db.prepare<[character: number | null, label: string | null, id: number]>(
      'UPDATE entries SET target = ?, target_label = ? WHERE id = ?',
    ),
    setRound: db.prepare<[round: number, id: number]>('UPDATE entries SET round = ? WHERE id = ?'),
    setUndone: db.prepare<[undone: Flag, id: number]>('UPDATE entries SET undone = ? WHERE id = ?'),
    setDetail: db.prepare<[detail: string, id: number]>('UPDATE entries SET detail = ? WHERE id = ?'),
    setMishap: db.prepare<[mishap: string, id: number]>('UPDATE entries SET mishap = ? WHERE id = ?'),
    setTest: db.prepare<[test: string, id: number]>('UPDATE entries SET test = ? WHERE id = ?'),
    setDamage: db.prepare<[dice: string, id: number]>('UPDATE entries SET damage = ? WHERE id = ?'),
    narrate: db.prepare<[text: string, narrator: number, id: number]>(
      'UPDATE entries SET narration = ?, narrator = ?, awaits_narration = 0 WHERE id = ?',
    ),
    skipNarration: db.prepare<[id: number]>('UPDATE entries SET awaits_narration = 0 WHERE id = ?'),
    /** Lists the running scenario's backfires that wait to be narrated, newest first. */
    awaitingNarration: db.prepare<[table: number, most: number], EntrySecrecy & { number: number }>(`
      SELECT ${ENTRY_SECRECY_COLUMNS}, e.number
      FROM scenarios s CROSS JOIN entries e INDEXED BY entries_awaiting ON e.scenario = s.id ${JOIN_ENTRY_PLAYERS}
      WHERE s.table_id = ? AND s.state = 'running' AND e.awaits_narration AND NOT e.undone ORDER BY e.number DESC LIMIT ?`),
    reveal: db.prepare<[privateArea: string | null, id: number]>(
      'UPDATE entries SET secret = 0, private_area = ? WHERE id = ?',
    ),
    revealChanges: db.prepare<[entry: number]>('UPDATE changes SET secret = 0 WHERE entry = ? AND NOT is_target'),

    byId: db.prepare<[table: number, id: number], EntryRow>(`${ENTRIES} WHERE s.table_id = ? AND e.id = ?`),
    /**
     * Finds the entry that a request made. Only a repeated delivery needs this, so it scans the table's journals, which
     * saves updating an index on every cast.
     */
    byRequest: db.prepare<{ table: number; request: string }, EntryRow>(
      `${ENTRIES} WHERE s.table_id = @table AND (e.request = @request OR e.request LIKE @request || '${SALT}')`,
    ),
    between: db.prepare<[scenario: number, first: number, last: number], EntryRow>(
      `${ENTRIES} WHERE e.scenario = ? AND e.number BETWEEN ? AND ? ORDER BY e.number`,
    ),
    /** Lists the entries that a player made or that changed their characters, newest first. */
    involving: db.prepare<{ scenario: number; player: number }, EntrySecrecy>(`
      SELECT ${ENTRY_SECRECY_COLUMNS} FROM entries e ${JOIN_ENTRY_PLAYERS} WHERE e.scenario = @scenario
        AND (e.player = @player OR EXISTS (SELECT 1 FROM changes WHERE entry = e.id AND owner = @player))
      ORDER BY e.number DESC`),
    /** Lists the casts among a character's latest changes that have not been undone, newest first. */
    recentCasts: db.prepare<[character: number, changes: number], RecentCast>(`
      SELECT ${ENTRY_SECRECY_COLUMNS}, e.spell, e.level, e.description_text IS NULL AS isLabel
      FROM (SELECT entry FROM changes WHERE character = ? AND NOT unindexed ORDER BY entry DESC LIMIT ?) x
      CROSS JOIN entries e ON e.id = x.entry ${JOIN_ENTRY_PLAYERS} WHERE e.kind = 'cast' AND NOT e.undone ORDER BY e.id DESC`),
    length: db
      .prepare<[scenario: number], number>('SELECT coalesce(max(number), 0) FROM entries WHERE scenario = ?')
      .pluck(),
    // SQLite compiles a statement again at each call if its LIMIT is a bare parameter, so these two add 0 to theirs.
    lastStanding: db.prepare<[scenario: number, after: number, count: number], EntryRow>(
      `${ENTRIES} WHERE e.scenario = ? AND e.number > ? AND ${UNDOABLE} ORDER BY e.number DESC LIMIT ? + 0`,
    ),
    lastStandingOf: db.prepare<[scenario: number, after: number, character: number, count: number], EntryRow>(`
      ${ENTRIES} WHERE e.scenario = ? AND e.number > ? AND EXISTS (SELECT 1 FROM changes WHERE entry = e.id AND character = ?)
      AND ${UNDOABLE} ORDER BY e.number DESC LIMIT ? + 0`),
    changes: db.prepare<[entry: number], ChangeRow>(`${CHANGES} WHERE x.entry = ? ORDER BY x.owner, x.character`),
    changesSeen: db.prepare<ChangesSeenWhole & { entry: number; count: number; start: number }, ChangeRow>(`
      ${CHANGES} WHERE x.entry = @entry AND x.character IN (
        SELECT character FROM changes WHERE entry = @entry AND ${IS_SEEN}
        ORDER BY owner, character LIMIT @count OFFSET @start)
      ORDER BY x.owner, x.character`),
    countChangesSeen: db
      .prepare<ChangesSeenWhole & { entry: number }, number>(
        `SELECT count(*) FROM changes WHERE entry = @entry AND ${IS_SEEN}`,
      )
      .pluck(),
    /** These columns are fetched separately, so that they do not slow the query that every cast uses. */
    testOf: db.prepare<[id: number], string | null>('SELECT test FROM entries WHERE id = ?').pluck(),
    detailOf: db.prepare<[id: number], string | null>('SELECT detail FROM entries WHERE id = ?').pluck(),
    /** Returns the change that identifies the character that made a cast or a roll. */
    caster: db.prepare<[entry: number], ChangeRow>(`${CHANGES} WHERE x.entry = ? AND NOT x.is_target`),
    /** Returns the number of the newest entry that depends on this one, and so must be undone first. */
    blocksUndo: db
      .prepare<Reversal & { kind: EntryKind }, number>(`
        ${LATER} AND e.kind <> 'undo' AND iif(@slot NOTNULL, ${SLOT} = @slot, EXISTS (${SHARED_CHANGES} AND iif(
          @kind = 'effect', e.detail ->> 'action' = 'dismissed',
          (NOT mine.is_target AND (later.drain <> 0 OR later.spent <> 0)) OR (mine.damage <> 0 AND later.damage <> 0)
          OR (@kind = 'character' AND e.kind = @kind))))
        ORDER BY e.number DESC LIMIT 1`)
      .pluck(),
    /**
     * Returns the number of the newest entry that has changed what this undo restored, and so blocks a redo. Redos, and
     * undos of later entries, do not count, since they only cancel another entry.
     */
    blocksRedo: db
      .prepare<Reversal, number>(`
        ${LATER} AND e.kind <> 'roll' AND (e.kind <> 'undo' OR (e.undoes < @number AND e.detail ->> 'redoes' IS NULL))
        AND ${SLOT} IS @slot AND (@slot IS NOT NULL OR EXISTS (${SHARED_CHANGES}))
        ORDER BY e.number DESC LIMIT 1`)
      .pluck(),
    anyChangeTo: db.prepare<[character: number], unknown>(
      'SELECT 1 FROM changes WHERE character = ? AND NOT unindexed',
    ),
    /** Returns a row if the character has a cast or a roll that stands, counting its side of someone else's contest. */
    standingDiceBy: db.prepare<[character: number, again: number], unknown>(`
      ${STANDING_CHANGES} AND e.kind IN ('cast', 'roll')
      UNION ALL SELECT 1 FROM entries WHERE target = ? AND kind = 'roll' AND NOT undone AND test ->> 'contest' NOTNULL`),
    standingPaymentBy: db.prepare<[character: number], unknown>(
      `${STANDING_CHANGES} AND e.kind = 'cast' AND x.spent > 0`,
    ),
    addSecretCast: db.prepare<[entry: number, character: number, scenario: number]>(
      'INSERT INTO secret_casts VALUES (?, ?, ?)',
    ),
    removeSecretCast: db.prepare<[entry: number]>('DELETE FROM secret_casts WHERE entry = ?'),
    /** Returns a row if the character has cast in secret in the running scenario. */
    secretCastBy: db.prepare<[table: number, character: number], unknown>(`
      SELECT 1 FROM scenarios s CROSS JOIN secret_casts x ON x.scenario = s.id
      WHERE s.table_id = ? AND s.state = 'running' AND x.character = ?`),
    anyCastAt: db.prepare<[table: number], unknown>(
      "SELECT 1 FROM scenarios s CROSS JOIN entries e ON e.scenario = s.id WHERE s.table_id = ? AND e.kind = 'cast'",
    ),
    castInThread: db.prepare<[thread: string], { id: number }>(
      "SELECT id FROM entries WHERE thread = ? AND kind = 'cast'",
    ),
    reservoir: db.prepare<[character: number, scenario: number], { drain: number; spent: number; damage: number }>(
      'SELECT drain, spent, damage FROM reservoirs WHERE character = ? AND scenario = ?',
    ),
  };
}
