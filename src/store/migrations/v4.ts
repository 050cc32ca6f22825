export const V4 = `
  -- The public messages that the bot edits so that they stay true.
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
    PRIMARY KEY (table_id, kind, subject, message)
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

  ALTER TABLE entries DROP COLUMN again_at;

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
`;
