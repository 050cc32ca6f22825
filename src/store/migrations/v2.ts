/** Swaps in a rebuilt table. Its counter comes along, since a posted button may hold the id of a row now deleted. */
const replace = (name: string): string => `
  DELETE FROM sqlite_sequence WHERE name = 'new_${name}';
  UPDATE sqlite_sequence SET name = 'new_${name}' WHERE name = '${name}';
  DROP TABLE ${name};
  ALTER TABLE new_${name} RENAME TO ${name};`;

export const V2 = `
  CREATE TABLE new_tables (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    home        TEXT UNIQUE, -- the channel that it began in, and returns to; NULL once a direct message is erased
    direct_with TEXT -- the user, when the table is a direct message
  ) STRICT;
  INSERT INTO new_tables (home, direct_with) SELECT channel, direct_with FROM tables;
  DROP TABLE tables;
  ALTER TABLE new_tables RENAME TO tables;
  CREATE INDEX tables_direct ON tables (direct_with) WHERE direct_with IS NOT NULL;

  -- Where each channel plays. A thread with no row here plays where its parent does.
  CREATE TABLE channels (
    id       TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    server   TEXT, -- NULL in a direct message, and until a channel from version 1 is next played in
    secret   INTEGER NOT NULL DEFAULT 0 -- what is done there is secret outside it
  ) STRICT, WITHOUT ROWID;
  INSERT INTO channels (id, table_id) SELECT home, id FROM tables;
  CREATE INDEX channels_table ON channels (table_id);

  CREATE TABLE new_gms (
    table_id     INTEGER NOT NULL REFERENCES tables,
    kind         TEXT NOT NULL CHECK (kind IN ('user', 'role')),
    id           TEXT NOT NULL,
    seated_after INTEGER NOT NULL, -- the newest entry id then: older secrets stay closed
    PRIMARY KEY (table_id, kind, id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO new_gms SELECT t.id, kind, g.id, seated_after FROM gms g LEFT JOIN tables t ON t.home = g.channel;
  ${replace('gms')}

  CREATE TABLE new_players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id  INTEGER NOT NULL REFERENCES tables,
    user      TEXT, -- with name, NULL once forgotten
    name      TEXT,
    character INTEGER, -- last chosen, or last cast with in public
    UNIQUE (table_id, user)
  ) STRICT;
  INSERT INTO new_players SELECT p.id, t.id, user, name, character FROM players p LEFT JOIN tables t ON t.home = p.channel;
  ${replace('players')}
  CREATE INDEX players_user ON players (user);

  CREATE TABLE new_scenarios (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id  INTEGER NOT NULL REFERENCES tables,
    name      TEXT NOT NULL,
    key       TEXT NOT NULL,
    state     TEXT NOT NULL CHECK (state IN ('running', 'paused', 'ended')),
    secret    BLOB NOT NULL,
    announced INTEGER NOT NULL DEFAULT 0, -- whether the whole table has seen the commitment
    UNIQUE (table_id, key)
  ) STRICT;
  INSERT INTO new_scenarios
    SELECT s.id, t.id, name, key, state, secret, announced FROM scenarios s LEFT JOIN tables t ON t.home = s.channel;
  ${replace('scenarios')}
  CREATE UNIQUE INDEX scenarios_running ON scenarios (table_id) WHERE state = 'running';

  CREATE TABLE new_spells (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id    INTEGER NOT NULL REFERENCES tables,
    name        TEXT NOT NULL,
    key         TEXT NOT NULL,
    level       INTEGER,
    design      TEXT,
    hidden      INTEGER NOT NULL,
    description TEXT NOT NULL,
    UNIQUE (table_id, key),
    CHECK (level IS NOT NULL OR design IS NOT NULL)
  ) STRICT;
  INSERT INTO new_spells
    SELECT s.id, t.id, name, key, level, design, 0, description FROM spells s LEFT JOIN tables t ON t.home = s.channel;
  ${replace('spells')}
  CREATE INDEX spells_listing ON spells (table_id, key, name, level, design, hidden); -- a search reads no descriptions

  -- Whether the whole table has been told its name. A player's was told when it was made, unless that was in secret.
  ALTER TABLE characters ADD COLUMN known INTEGER NOT NULL DEFAULT 0;
  UPDATE characters SET known = exposure = 'public' OR (exposure = 'unplayed' AND NOT npc);
  ALTER TABLE characters DROP COLUMN exposure;
  ALTER TABLE characters ADD COLUMN retired INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE entries ADD COLUMN room TEXT; -- the private thread or secret channel, outside which it is secret
  UPDATE entries SET room = thread WHERE private_thread;
  ALTER TABLE entries DROP COLUMN private_thread;
  ALTER TABLE entries ADD COLUMN for_player INTEGER; -- whom a GM cast or rolled for
  ALTER TABLE entries ADD COLUMN spell_id INTEGER; -- the book's spell, which may be gone by now
  ALTER TABLE entries ADD COLUMN veiled INTEGER NOT NULL DEFAULT 0; -- that spell was hidden at the time
  ALTER TABLE entries ADD COLUMN effects TEXT; -- a JSON copy of those that it was under; modifier is the cast's own
  ALTER TABLE entries ADD COLUMN rest_dice INTEGER; -- with rest_points, NULL when a rest is full
  ALTER TABLE entries ADD COLUMN rest_points INTEGER;
  ALTER TABLE entries ADD COLUMN damage TEXT; -- one digit a die, once rolled
  ALTER TABLE entries ADD COLUMN narration TEXT;
  ALTER TABLE entries ADD COLUMN narrator INTEGER;
  ALTER TABLE entries ADD COLUMN again_at INTEGER; -- when it was last cast again by its button

  ALTER TABLE changes ADD COLUMN owner INTEGER NOT NULL DEFAULT 0; -- the player whose character it was then
  UPDATE changes SET owner = (SELECT player FROM characters WHERE id = changes.character);
  CREATE INDEX changes_secret ON changes (character, entry) WHERE secret;

  ALTER TABLE drafts ADD COLUMN for_player INTEGER;

  -- Version 1 kept no times. Ids grow with time, so the newest are those that could still come again.
  CREATE TABLE new_handled (request TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  INSERT INTO new_handled SELECT request, unixepoch() * 1000 FROM handled ORDER BY request DESC LIMIT 10000;
  ${replace('handled')}

  CREATE TABLE effects (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    scenario  INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    character INTEGER, -- NULL when it is on every caster
    name      TEXT NOT NULL,
    key       TEXT NOT NULL,
    dice      INTEGER NOT NULL,
    casts     INTEGER CHECK (casts >= 0), -- how many are left, or NULL when it lasts; kept at 0 for an undo to revive
    unseen    INTEGER NOT NULL DEFAULT 0 -- how many were used where the table could not tell
  ) STRICT;
  CREATE INDEX effects_scenario ON effects (scenario, character, key);
  CREATE INDEX effects_character ON effects (character);

  -- The latest public /status of each table: one in the open, and one in its private threads and secret channels.
  CREATE TABLE boards (
    table_id INTEGER NOT NULL REFERENCES tables,
    in_room  INTEGER NOT NULL,
    channel  TEXT NOT NULL,
    parent   TEXT,
    message  TEXT NOT NULL,
    shown    TEXT NOT NULL, -- a digest of what it says
    stale    INTEGER NOT NULL, -- a move may have changed that
    PRIMARY KEY (table_id, in_room)
  ) STRICT, WITHOUT ROWID;

  -- Entries whose reply never reached the user who made them.
  CREATE TABLE missed (user TEXT NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (user, entry)) STRICT, WITHOUT ROWID;

  -- Forgotten players whose words have yet to leave the journals, and then the file.
  CREATE TABLE erasures (player INTEGER PRIMARY KEY, swept INTEGER NOT NULL DEFAULT 0) STRICT;
`;
