/** Version 3 wrote an import in batches, where nothing showed it. This deletes whatever such imports left behind. */
const CLEAR_IMPORTS = `
  CREATE TEMP TABLE staged_characters AS
    SELECT c.id FROM tables t JOIN players p ON p.table_id = t.id JOIN characters c ON c.player = p.id WHERE t.staged_at IS NOT NULL;
  CREATE TEMP TABLE staged_entries AS
    SELECT e.id FROM tables t JOIN scenarios s ON s.table_id = t.id JOIN entries e ON e.scenario = s.id WHERE t.staged_at IS NOT NULL;
  CREATE TEMP TABLE changes_before AS SELECT total_changes() AS count;
  ${['learned', 'stats', 'reservoirs'].map((name) => `DELETE FROM ${name} WHERE character IN staged_characters;`).join('')}
  ${['changes', 'in_force', 'secret_casts'].map((name) => `DELETE FROM ${name} WHERE entry IN staged_entries;`).join('')}
  DELETE FROM characters WHERE id IN staged_characters;
  DELETE FROM entries WHERE id IN staged_entries;
  ${['effects', 'scenarios', 'spells'].map((name) => `DELETE FROM ${name} WHERE table_id IN (SELECT id FROM tables WHERE staged_at IS NOT NULL);`).join('')}
  DELETE FROM backfire_tables WHERE table_id IS NULL;
  DELETE FROM backfires WHERE list NOT IN (SELECT id FROM backfire_tables);
  DELETE FROM texts WHERE id NOT IN (
    SELECT description_text FROM spells UNION SELECT description_text FROM entries WHERE description_text IS NOT NULL
    UNION SELECT effects_text FROM entries WHERE effects_text IS NOT NULL);
  DELETE FROM upload_parts;
  DELETE FROM uploads;
  -- A finished erasure makes the next start rewrite the file, which ends any stray copies of what was just deleted.
  INSERT OR IGNORE INTO erasures SELECT 0, 1 FROM changes_before WHERE total_changes() > count;
  DROP TABLE staged_characters;
  DROP TABLE staged_entries;
  DROP TABLE changes_before;

  DROP INDEX tables_staged;
  ALTER TABLE tables DROP COLUMN staged_at;
  ALTER TABLE backfire_tables DROP COLUMN at;
  DROP TABLE upload_parts;
  ALTER TABLE uploads RENAME COLUMN waiting TO state;
  CREATE TABLE upload_files (upload INTEGER PRIMARY KEY REFERENCES uploads ON DELETE CASCADE, bytes BLOB NOT NULL) STRICT;
`;

/** Version 3 stored a cast's duration as its factor in the price table. This JSON list gives each factor's seconds. */
const SECONDS_BY_FACTOR = '[null,null,10,60,300,600,1800,3600,43200,86400,604800,2592000,31536000,1000000000000000]';

export const V4 = `
  ${CLEAR_IMPORTS}

  -- A campaign may bring two million lessons in one transaction, and an index and foreign keys made that four times as slow.
  CREATE TABLE new_learned (
    character INTEGER NOT NULL,
    spell     INTEGER NOT NULL,
    approved  INTEGER NOT NULL DEFAULT 1, -- 0 when a player only listed the spell
    PRIMARY KEY (character, spell)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO new_learned SELECT character, spell, approved FROM learned;
  DROP TABLE learned;
  ALTER TABLE new_learned RENAME TO learned;

  -- This table lists the public messages that the bot edits to keep them up to date.
  CREATE TABLE live_messages (
    table_id       INTEGER NOT NULL REFERENCES tables,
    kind           TEXT NOT NULL CHECK (kind IN ('board', 'call', 'entry')),
    subject        INTEGER NOT NULL, -- the call's or the entry's id; for a board, 1 in a private thread or a screen
    message        TEXT NOT NULL,
    channel        TEXT NOT NULL,
    parent         TEXT,
    shown          TEXT NOT NULL DEFAULT '', -- a digest of what the message says, or '' when that is not known
    may_embed      INTEGER NOT NULL DEFAULT 1,
    has_check_code INTEGER NOT NULL DEFAULT 0,
    watched        INTEGER NOT NULL, -- 0 while no move can change the message; each undo or redo adds 1
    stale          INTEGER NOT NULL DEFAULT 0, -- a move may have changed this board since its last edit
    PRIMARY KEY (kind, subject, table_id, message) -- so that each new cast's row goes at the end
  ) STRICT, WITHOUT ROWID;
  INSERT INTO live_messages (table_id, kind, subject, message, channel, parent, shown, may_embed, watched, stale)
    SELECT table_id, 'board', in_room, message, channel, parent, shown, may_embed, 1, stale FROM boards;
  INSERT INTO live_messages (table_id, kind, subject, message, channel, parent, shown, may_embed, watched)
    SELECT table_id, 'call', call, message, channel, parent, shown, may_embed, 1 FROM cards WHERE call IS NOT NULL;
  INSERT INTO live_messages (table_id, kind, subject, message, channel, has_check_code, watched)
    SELECT s.table_id, 'entry', m.entry, m.message, m.channel, m.opened, EXISTS (SELECT 1 FROM cards WHERE entry = m.entry)
    FROM posted m JOIN entries e ON e.id = m.entry JOIN scenarios s ON s.id = e.scenario;
  CREATE INDEX live_messages_watched ON live_messages (table_id) WHERE watched;
  DROP TABLE boards;
  DROP TABLE cards;
  DROP TABLE posted;

  -- Entries from before version 3 each held their own copy of a description and of their effects. These move to texts.
  CREATE TEMP TABLE moved_texts (table_id INTEGER, text TEXT, id INTEGER, PRIMARY KEY (table_id, text)) WITHOUT ROWID;
  INSERT OR IGNORE INTO moved_texts (table_id, text)
    SELECT table_id, description FROM entries e JOIN scenarios s ON s.id = e.scenario WHERE description NOTNULL AND description_text ISNULL
    UNION ALL SELECT table_id, effects FROM entries e JOIN scenarios s ON s.id = e.scenario WHERE effects NOTNULL;
  INSERT OR IGNORE INTO texts (table_id, digest, text) SELECT table_id, digest(text), text FROM moved_texts;
  UPDATE moved_texts AS m SET id = (SELECT id FROM texts WHERE table_id = m.table_id AND digest = digest(m.text));

  -- SQLite cannot change a CHECK, so the journal is copied to allow the kinds 'effect' and 'character'.
  CREATE TABLE new_entries (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    scenario         INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    number           INTEGER NOT NULL,
    kind             TEXT NOT NULL CHECK (kind IN ('cast', 'roll', 'rest', 'adjust', 'undo', 'effect', 'character')),
    request          TEXT NOT NULL, -- the id that its dice come from
    at               INTEGER NOT NULL, -- milliseconds since 1970
    player           INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    thread           TEXT, -- where it was typed, when that is a thread
    secret           INTEGER NOT NULL,
    open_seat        INTEGER NOT NULL, -- moderators counted as GMs at the time
    undone           INTEGER NOT NULL DEFAULT 0,
    undoes           INTEGER, -- an entry's number
    dice             TEXT NOT NULL, -- one digit a die
    level            INTEGER,
    modifier         INTEGER, -- the cast's own, without its effects
    spell            TEXT,
    design           TEXT, -- packed, when points were spent
    note             TEXT,
    private_area     TEXT, -- the private thread or screen, outside which it is secret
    for_player       INTEGER, -- whom a GM cast or rolled for
    spell_id         INTEGER, -- the book's spell, which may be gone by now
    hidden_spell     INTEGER NOT NULL DEFAULT 0, -- that spell was hidden at the time
    rest_dice        INTEGER, -- with rest_points, NULL when a rest is full
    rest_points      INTEGER,
    damage           TEXT, -- one digit a die, once rolled
    narration        TEXT,
    narrator         INTEGER,
    description_text INTEGER, -- an id in texts, or NULL unless the spell was the book's
    effects_text     INTEGER, -- an id in texts, for the JSON of the effects that it was under
    passes           INTEGER, -- seconds of game time
    lasts            INTEGER, -- seconds, when a spell that is not instantaneous was cast
    damage_dice      INTEGER,
    mishap           TEXT, -- JSON: the row that a backfire drew
    test             TEXT, -- JSON: a roll's stat and its contest
    detail           TEXT, -- JSON: what an effect, character or undo entry did, and what it takes to reverse that
    target           INTEGER, -- the character that it was aimed at
    target_label     TEXT, -- the words for a target that is no character
    round            INTEGER, -- the round of a fight that it began, or 0 if it ended a fight
    UNIQUE (scenario, number)
  ) STRICT;
  INSERT INTO new_entries
    SELECT e.id, scenario, number, kind, request, at, player, thread, e.secret, open_seat, undone, undoes, dice, level,
      modifier, spell, design, note, room, for_player, spell_id, veiled, rest_dice, rest_points, damage, narration, narrator,
      coalesce(description_text, (SELECT id FROM moved_texts WHERE table_id = s.table_id AND text = e.description)),
      coalesce(effects_text, (SELECT id FROM moved_texts WHERE table_id = s.table_id AND text = e.effects)),
      passes, '${SECONDS_BY_FACTOR}' ->> duration, damage_dice, mishap, test, NULL, NULL, NULL, NULL
    FROM entries e LEFT JOIN scenarios s ON s.id = e.scenario;
  DROP TABLE moved_texts;
  -- Posted buttons hold the ids of entries that are gone, so the id counter is copied too.
  DELETE FROM sqlite_sequence WHERE name = 'new_entries';
  UPDATE sqlite_sequence SET name = 'new_entries' WHERE name = 'entries';
  DROP TABLE entries;
  ALTER TABLE new_entries RENAME TO entries;
  CREATE INDEX entries_thread ON entries (thread) WHERE thread IS NOT NULL AND kind = 'cast';

  CREATE INDEX entries_opponent ON entries (target) WHERE target IS NOT NULL AND kind = 'roll';
  CREATE INDEX entries_dealt ON entries (detail ->> 'roll') WHERE target IS NOT NULL AND kind = 'adjust';
  CREATE INDEX entries_round ON entries (scenario, number) WHERE round IS NOT NULL;

  -- A backfire waits on the GM's panel until it is narrated or skipped. It has more sixes than ones, twos and threes.
  ALTER TABLE entries ADD COLUMN awaits_narration INTEGER NOT NULL DEFAULT 0;
  UPDATE entries SET awaits_narration = 1 WHERE kind = 'cast' AND narration IS NULL
    AND length(replace(dice, '6', '')) < length(replace(replace(replace(dice, '1', ''), '2', ''), '3', ''));
  CREATE INDEX entries_awaiting ON entries (scenario, number) WHERE awaits_narration;

  -- Only the changes of casts, rolls and adjustments are looked up by their character.
  ALTER TABLE changes RENAME COLUMN restores TO unindexed;

  -- An effect that is removed or replaced keeps its row, for an undo to bring back. The column counts the reasons that
  -- it is gone: a permanent effect may be replaced in one scenario while its own entry is undone in another.
  ALTER TABLE effects ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
  DROP INDEX effects_scenario;
  CREATE INDEX effects_scenario ON effects (scenario, removed, table_id, character, key);

  -- A provisional scenario only records changes made between scenarios. The next one to start takes it over.
  ALTER TABLE scenarios ADD COLUMN provisional INTEGER NOT NULL DEFAULT 0;

  -- Mentioning someone in a private thread adds them to it. A thread from version 3 is marked at its next move.
  ALTER TABLE channels ADD COLUMN private_thread INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE calls ADD COLUMN may_mention INTEGER NOT NULL DEFAULT 0;
  UPDATE calls SET may_mention = room IS NULL;
  ALTER TABLE calls DROP COLUMN channel;

  -- A call stores the number of the last entry before it, so that revealing an older cast does not answer it.
  ALTER TABLE calls ADD COLUMN since INTEGER NOT NULL DEFAULT 0;
  UPDATE calls SET since = (SELECT coalesce(max(number), 0) FROM entries WHERE scenario = calls.scenario);

  -- Each called player gets the character that was called, or NULL if they had none at the time.
  ALTER TABLE called ADD COLUMN character INTEGER;
  UPDATE called SET character = (
    SELECT c.id FROM calls JOIN players p ON p.id = called.player JOIN characters c ON c.player = p.id
    WHERE calls.id = called.call AND c.key IS NOT NULL AND NOT c.npc AND NOT c.retired
    ORDER BY c.known DESC, c.id IS calls.character DESC, c.id IS p.character DESC, c.id);

  -- This is the database's copy of the record that is kept beside the backups: see store/record.ts.
  CREATE TABLE record (line TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- This table keeps the secrets that a restore replaced, each with the number of the last entry that it rolled.
  CREATE TABLE earlier_secrets (
    scenario INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    through  INTEGER NOT NULL,
    secret   BLOB NOT NULL,
    PRIMARY KEY (scenario, through)
  ) STRICT, WITHOUT ROWID;

  -- Each table records its last move, to within an hour. A table with no journal counts from this upgrade.
  ALTER TABLE tables ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
  UPDATE tables SET played_at = coalesce(
    (SELECT max(at) FROM scenarios s JOIN entries e ON e.scenario = s.id WHERE s.table_id = tables.id), unixepoch() * 1000);

  -- A draft's secret is now NULL when the asker did not say, which version 3 stored as 0.
  ALTER TABLE drafts RENAME COLUMN secret TO old_secret;
  ALTER TABLE drafts ADD COLUMN secret INTEGER;
  UPDATE drafts SET secret = nullif(old_secret, 0);
  ALTER TABLE drafts DROP COLUMN old_secret;
  ALTER TABLE drafts ADD COLUMN new_name TEXT; -- for a rename that waits to be confirmed

  -- Version 3 did not record which characters were named after their players, and took any that shares a name with
  -- someone at its table to be one.
  ALTER TABLE characters ADD COLUMN auto_named INTEGER NOT NULL DEFAULT 0;
  UPDATE characters SET auto_named = 1 WHERE id IN (
    SELECT c.id FROM (
      SELECT table_id, fold(name) AS key FROM players WHERE user IS NOT NULL
      UNION SELECT table_id, fold(name) FROM gms WHERE kind = 'user') person
    JOIN players p ON p.table_id = person.table_id JOIN characters c ON c.player = p.id AND c.key = person.key);

  -- These columns take the names that the code uses for them.
  ALTER TABLE characters RENAME COLUMN known TO secret_name;
  UPDATE characters SET secret_name = NOT secret_name;
  ALTER TABLE effects RENAME COLUMN unseen TO secret_uses;
  ALTER TABLE calls RENAME COLUMN room TO private_area;

  -- Damage is a third total. A change to a cast's target is marked, so that it is not taken for its caster's.
  ALTER TABLE characters ADD COLUMN health INTEGER;
  ALTER TABLE reservoirs ADD COLUMN damage INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE changes ADD COLUMN health INTEGER;
  ALTER TABLE changes ADD COLUMN damage_before INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE changes ADD COLUMN damage INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE changes ADD COLUMN is_target INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE drafts ADD COLUMN scenario INTEGER; -- the one that was running
  ALTER TABLE drafts ADD COLUMN dice INTEGER;
  ALTER TABLE drafts ADD COLUMN target TEXT;
  ALTER TABLE drafts ADD COLUMN target_id INTEGER;

  ALTER TABLE effects ADD COLUMN tests INTEGER NOT NULL DEFAULT 0; -- its dice apply to tests and contests too
  ALTER TABLE characters ADD COLUMN retired_by_gm INTEGER NOT NULL DEFAULT 0;

  -- An NPC is on a scenario's board once it has a row of totals there, which it gets by acting in public.
  INSERT OR IGNORE INTO reservoirs (character, scenario, drain, spent)
  SELECT DISTINCT c.id, e.scenario, 0, 0 FROM characters c CROSS JOIN changes x ON x.character = c.id AND NOT x.unindexed
  CROSS JOIN entries e ON e.id = x.entry WHERE c.npc AND NOT x.secret;

  -- A table's magic is NULL until a GM chooses it.
  ALTER TABLE tables ADD COLUMN magic TEXT CHECK (magic IN ('dice', 'points', 'both'));
  ALTER TABLE tables ADD COLUMN learning INTEGER NOT NULL DEFAULT 0;

  -- A spell with no price may last any number of seconds.
  ALTER TABLE spells ADD COLUMN lasts INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE proposals ADD COLUMN lasts INTEGER NOT NULL DEFAULT 0;

  -- A new scenario gets its own row for each spell that outlasts the scenario before it.
  CREATE TABLE new_in_force (
    entry     INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    scenario  INTEGER NOT NULL,
    character INTEGER NOT NULL,
    open      INTEGER NOT NULL, -- the whole table saw all of its cast from the start
    ends      INTEGER NOT NULL, -- on the scenario's clock
    ended_by  INTEGER, -- the entry that renewed, dropped or dismissed it
    target    INTEGER, -- the character that it is on
    PRIMARY KEY (entry, scenario)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO new_in_force (entry, scenario, character, open, ends, ended_by)
  SELECT entry, scenario, character, open, ends, ended_by FROM in_force;
  DROP TABLE in_force;
  ALTER TABLE new_in_force RENAME TO in_force;
  CREATE INDEX in_force_scenario ON in_force (scenario, ended_by, character);
  CREATE INDEX in_force_soonest ON in_force (scenario, open, ends) WHERE ended_by IS NULL;
  CREATE INDEX in_force_target ON in_force (scenario, target, open, ends) WHERE target IS NOT NULL AND ended_by IS NULL;
  ALTER TABLE scenarios ADD COLUMN follows INTEGER; -- the scenario whose lasting spells and effects it took along
`;
