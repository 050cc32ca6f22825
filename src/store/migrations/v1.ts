export const V1 = `
  CREATE TABLE tables (
    channel     TEXT PRIMARY KEY,
    direct_with TEXT -- the user, when the table is a direct message
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX tables_direct ON tables (direct_with) WHERE direct_with IS NOT NULL;

  CREATE TABLE gms (
    channel      TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind         TEXT NOT NULL CHECK (kind IN ('user', 'role')),
    id           TEXT NOT NULL,
    seated_after INTEGER NOT NULL, -- the newest entry id then: older secrets stay closed
    PRIMARY KEY (channel, kind, id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    channel   TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user      TEXT, -- with name, NULL once forgotten
    name      TEXT,
    character INTEGER, -- last chosen, or last cast with in public
    UNIQUE (channel, user)
  ) STRICT;
  CREATE INDEX players_user ON players (user);

  CREATE TABLE characters (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT, -- with key and the stats, NULL once deleted
    key      TEXT,
    pedhetl  INTEGER,
    hlakme   INTEGER,
    will     INTEGER,
    magus    INTEGER CHECK (magus IN (0, 1)),
    npc      INTEGER NOT NULL CHECK (npc IN (0, 1)),
    exposure TEXT NOT NULL CHECK (exposure IN ('unplayed', 'secret', 'public')),
    UNIQUE (player, key)
  ) STRICT;

  CREATE TABLE scenarios (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    channel   TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name      TEXT NOT NULL,
    key       TEXT NOT NULL,
    state     TEXT NOT NULL CHECK (state IN ('running', 'paused', 'ended')),
    secret    BLOB NOT NULL,
    announced INTEGER NOT NULL DEFAULT 0, -- whether the whole table has seen the commitment
    UNIQUE (channel, key)
  ) STRICT;
  CREATE UNIQUE INDEX scenarios_running ON scenarios (channel) WHERE state = 'running';

  CREATE TABLE reservoirs (
    character INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    scenario  INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    drain     INTEGER NOT NULL CHECK (drain >= 0),
    spent     INTEGER NOT NULL CHECK (spent >= 0),
    PRIMARY KEY (character, scenario)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE entries (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    scenario       INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    kind           TEXT NOT NULL CHECK (kind IN ('cast', 'roll', 'rest', 'adjust', 'undo')),
    request        TEXT NOT NULL, -- unique, by way of the table named handled
    at             INTEGER NOT NULL, -- milliseconds since 1970
    player         INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    thread         TEXT, -- where it was typed, when that is not the table itself
    private_thread INTEGER NOT NULL,
    secret         INTEGER NOT NULL,
    open_seat      INTEGER NOT NULL, -- moderators counted as GMs at the time
    undone         INTEGER NOT NULL DEFAULT 0,
    undoes         INTEGER, -- an entry's number
    dice           TEXT NOT NULL, -- one digit a die
    level          INTEGER,
    modifier       INTEGER,
    spell          TEXT,
    description    TEXT, -- NULL when the spell is only a label
    design         TEXT, -- packed, when points were spent
    note           TEXT,
    UNIQUE (scenario, number)
  ) STRICT;
  CREATE INDEX entries_thread ON entries (thread) WHERE thread IS NOT NULL AND kind = 'cast';

  CREATE TABLE changes (
    entry        INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    character    INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    secret       INTEGER NOT NULL,
    pedhetl      INTEGER,
    hlakme       INTEGER,
    will         INTEGER,
    drain_before INTEGER NOT NULL,
    drain        INTEGER NOT NULL, -- with spent, the signed change really applied
    spent_before INTEGER NOT NULL,
    spent        INTEGER NOT NULL,
    PRIMARY KEY (entry, character)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX changes_character ON changes (character, entry);

  CREATE TABLE handled (request TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE TABLE spells (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    channel     TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name        TEXT NOT NULL,
    key         TEXT NOT NULL,
    level       INTEGER,
    design      TEXT,
    description TEXT NOT NULL,
    UNIQUE (channel, key),
    CHECK (level IS NOT NULL OR design IS NOT NULL)
  ) STRICT;
  CREATE INDEX spells_listing ON spells (channel, key, name, level, design); -- a search reads no descriptions

  CREATE TABLE learned (
    character INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    spell     INTEGER NOT NULL REFERENCES spells ON DELETE CASCADE,
    PRIMARY KEY (character, spell)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX learned_spell ON learned (spell);

  -- A player's request to a GM: to learn a spell of the book, or to add the one described here.
  CREATE TABLE proposals (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    character   INTEGER REFERENCES characters ON DELETE CASCADE,
    spell       INTEGER REFERENCES spells ON DELETE CASCADE,
    name        TEXT,
    key         TEXT,
    level       INTEGER,
    design      TEXT,
    description TEXT,
    CHECK ((spell IS NULL) <> (name IS NULL))
  ) STRICT;
  CREATE INDEX proposals_player ON proposals (player);
  CREATE INDEX proposals_spell ON proposals (spell);

  -- A cast that waits for the form with its caster's stats.
  CREATE TABLE drafts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    at        INTEGER NOT NULL,
    spell     TEXT,
    level     INTEGER,
    modifier  INTEGER,
    character TEXT,
    pedhetl   INTEGER,
    hlakme    INTEGER,
    will      INTEGER,
    note      TEXT,
    secret    INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX drafts_at ON drafts (at);
  `;
