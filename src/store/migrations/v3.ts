export const V3 = `
  ALTER TABLE drafts ADD COLUMN character_id INTEGER; -- NULL when the cast is to make its caster
  CREATE INDEX drafts_player ON drafts (player);

  ALTER TABLE tables ADD COLUMN plain INTEGER NOT NULL DEFAULT 0; -- its replies are plain text

  ALTER TABLE boards ADD COLUMN may_embed INTEGER NOT NULL DEFAULT 1; -- the bot has Embed Links there

  -- The casts whose change is still secret. Finding one among a character's changes meant reading them all.
  CREATE TABLE secret_casts (
    entry     INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    character INTEGER NOT NULL,
    scenario  INTEGER NOT NULL
  ) STRICT;
  INSERT INTO secret_casts
    SELECT e.id, x.character, e.scenario FROM changes x JOIN entries e ON e.id = x.entry WHERE x.secret AND e.kind = 'cast';
  CREATE INDEX secret_casts_character ON secret_casts (character, scenario);
  DROP INDEX changes_secret;

  -- Nothing looks for a rest or an undo by its character, and indexing one wrote a page for each of them.
  DROP INDEX changes_character;
  ALTER TABLE changes ADD COLUMN restores INTEGER NOT NULL DEFAULT 0;
  UPDATE changes SET restores = 1 WHERE entry IN (SELECT id FROM entries WHERE kind IN ('rest', 'undo'));
  CREATE INDEX changes_character ON changes (character, entry) WHERE NOT restores;

  CREATE INDEX scenarios_listing ON scenarios (table_id, state);

  -- Descriptions and casts' copies of effects, each kept once for its table.
  -- Entries from before version 3 keep their own copies.
  CREATE TABLE texts (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    digest   BLOB NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (table_id, digest)
  ) STRICT;
  INSERT OR IGNORE INTO texts (table_id, digest, text) SELECT table_id, digest(description), description FROM spells;
  ALTER TABLE spells ADD COLUMN description_text INTEGER NOT NULL DEFAULT 0;
  UPDATE spells SET description_text = (
    SELECT id FROM texts WHERE table_id = spells.table_id AND digest = digest(spells.description));
  ALTER TABLE spells DROP COLUMN description;
  ALTER TABLE entries ADD COLUMN description_text INTEGER; -- description is then '', since NULL means a label
  ALTER TABLE entries ADD COLUMN effects_text INTEGER;

  ALTER TABLE gms ADD COLUMN name TEXT; -- NULL for one from version 2, until they next make a move
  UPDATE gms SET name = (SELECT name FROM players WHERE table_id = gms.table_id AND user = gms.id) WHERE kind = 'user';
  CREATE INDEX gms_id ON gms (id);

  ALTER TABLE scenarios ADD COLUMN clock INTEGER NOT NULL DEFAULT 0; -- seconds of game time
  ALTER TABLE entries ADD COLUMN passes INTEGER; -- how many of them a rest or an adjustment took
  ALTER TABLE entries ADD COLUMN duration INTEGER; -- its factor, when a spell that is not instantaneous was cast

  -- A row stays when its time runs out or a later cast takes its place, for an undo to bring back.
  CREATE TABLE in_force (
    entry     INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    scenario  INTEGER NOT NULL,
    character INTEGER NOT NULL,
    open      INTEGER NOT NULL, -- the whole table saw all of its cast from the start
    ends      INTEGER NOT NULL, -- on the scenario's clock
    ended_by  INTEGER -- the entry that renewed or dropped it
  ) STRICT;
  CREATE INDEX in_force_scenario ON in_force (scenario, ended_by, character);
  CREATE INDEX in_force_soonest ON in_force (scenario, open, ends) WHERE ended_by IS NULL;

  CREATE TABLE new_effects (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id  INTEGER NOT NULL REFERENCES tables,
    scenario  INTEGER REFERENCES scenarios ON DELETE CASCADE, -- NULL when it is permanent
    character INTEGER, -- NULL when it is on every caster
    name      TEXT NOT NULL,
    key       TEXT NOT NULL,
    dice      INTEGER NOT NULL, -- 0 for a condition
    casts     INTEGER CHECK (casts >= 0), -- how many are left, if that ends it; kept at 0 for an undo to revive
    unseen    INTEGER NOT NULL DEFAULT 0, -- how many were used where the table could not tell
    ends      INTEGER, -- on the scenario's clock, if that ends it; likewise kept
    since     INTEGER NOT NULL DEFAULT 0 -- the newest entry id when it was set
  ) STRICT;
  INSERT INTO new_effects (id, table_id, scenario, character, name, key, dice, casts, unseen)
    SELECT f.id, table_id, scenario, character, f.name, f.key, dice, casts, unseen
    FROM effects f JOIN scenarios s ON s.id = scenario;
  -- Entries hold the ids of effects that are gone, so the counter comes along.
  DELETE FROM sqlite_sequence WHERE name = 'new_effects';
  UPDATE sqlite_sequence SET name = 'new_effects' WHERE name = 'effects';
  DROP TABLE effects;
  ALTER TABLE new_effects RENAME TO effects;
  CREATE INDEX effects_scenario ON effects (scenario, table_id, character, key);
  CREATE INDEX effects_character ON effects (character) WHERE character IS NOT NULL;

  -- 0 when a player only listed it, which counts for nothing if the spell is later priced or hidden.
  ALTER TABLE learned ADD COLUMN approved INTEGER NOT NULL DEFAULT 1;

  -- The damage dice of a spell with no design.
  ALTER TABLE spells ADD COLUMN damage INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE proposals ADD COLUMN damage INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entries ADD COLUMN damage_dice INTEGER;

-- A file that waits for its sender's word. It is written and deleted in parts, between other tables' moves.
CREATE TABLE uploads (
  id      INTEGER PRIMARY KEY AUTOINCREMENT,
  player  INTEGER NOT NULL,
  at      INTEGER NOT NULL, -- 0 once it is done with
  waiting TEXT NOT NULL -- JSON: what it is, and what has been asked and answered
) STRICT;
CREATE TABLE upload_parts (id INTEGER PRIMARY KEY, upload INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
CREATE INDEX uploads_at ON uploads (at);
CREATE INDEX uploads_player ON uploads (player);
CREATE INDEX upload_parts_upload ON upload_parts (upload);

-- A GM's backfire table is written in batches under no table, and then takes the old one's place in one move.
CREATE TABLE backfire_tables (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  table_id INTEGER UNIQUE REFERENCES tables,
  at       INTEGER NOT NULL -- when its writing began, or 0 once it is done with
) STRICT;
CREATE TABLE backfires (
  list   INTEGER NOT NULL,
  number INTEGER NOT NULL,
  first  INTEGER NOT NULL, -- with last, the draws that give this row
  last   INTEGER NOT NULL,
  text   TEXT NOT NULL
) STRICT;
CREATE INDEX backfires_draw ON backfires (list, last);
ALTER TABLE entries ADD COLUMN mishap TEXT; -- a JSON copy of the row that a backfire drew

-- A campaign is written in batches under a table that no channel plays at, and then moved over in one move.
ALTER TABLE tables ADD COLUMN staged_at INTEGER; -- when its writing began, or 0 once it is given up
CREATE INDEX tables_staged ON tables (staged_at) WHERE staged_at IS NOT NULL;

ALTER TABLE entries ADD COLUMN test TEXT; -- JSON: a roll's stat and its contest, if it has either

CREATE TABLE stats (
  character INTEGER NOT NULL,
  key       TEXT NOT NULL,
  name      TEXT NOT NULL,
  dice      INTEGER NOT NULL,
  open      INTEGER NOT NULL DEFAULT 0, -- the whole table has been told of it
  PRIMARY KEY (character, key)
) STRICT, WITHOUT ROWID;
ALTER TABLE drafts ADD COLUMN stat TEXT; -- with against, for a roll that waits for its stat's dice
ALTER TABLE drafts ADD COLUMN against INTEGER;

-- The public message of each cast and roll, to be marked if it is undone.
CREATE TABLE posted (
  entry   INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
  channel TEXT NOT NULL,
  message TEXT NOT NULL,
  opened  INTEGER NOT NULL -- it carries its scenario's commitment
) STRICT;
-- Messages that are kept true as a board is, until they have had their last edit.
CREATE TABLE cards (
  table_id  INTEGER NOT NULL REFERENCES tables,
  message   TEXT NOT NULL,
  channel   TEXT NOT NULL,
  parent    TEXT,
  entry     INTEGER REFERENCES entries ON DELETE CASCADE, -- an undone one
  call      INTEGER, -- or else a call
  shown     TEXT NOT NULL DEFAULT '',
  may_embed INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (table_id, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_entry ON cards (entry);

CREATE TABLE calls (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  table_id   INTEGER NOT NULL REFERENCES tables,
  scenario   INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
  player     INTEGER NOT NULL, -- the GM who made it
  for_player INTEGER, -- NULL when it is for the party
  character  INTEGER, -- that player's, if the GM chose one
  channel    TEXT NOT NULL,
  room       TEXT,
  level      INTEGER,
  spell_id   INTEGER,
  spell      TEXT, -- that spell's name at the time, or a label
  stat       TEXT,
  against    INTEGER,
  modifier   INTEGER,
  note       TEXT,
  closed     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX calls_table ON calls (table_id, closed);
CREATE INDEX calls_scenario ON calls (scenario, closed);
-- However a scenario stops running, its calls close for good.
CREATE TRIGGER calls_close AFTER UPDATE OF state ON scenarios
BEGIN UPDATE calls SET closed = 1 WHERE scenario = new.id AND closed = 0; END;
-- A line of a call: someone who was called, or who answered all the same.
CREATE TABLE called (
  call   INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
  player INTEGER NOT NULL,
  entry  INTEGER, -- their latest answer, which may have been undone
  PRIMARY KEY (call, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX called_entry ON called (entry) WHERE entry IS NOT NULL;

-- The ids that play may have used between a backup and its restoring. They are never given out again.
CREATE TABLE lost (kind TEXT NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL) STRICT;
`;
