export const V3 = `
  ALTER TABLE drafts ADD COLUMN character_id INTEGER; -- NULL when the cast is to make its caster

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

ALTER TABLE gms ADD COLUMN name TEXT; -- NULL for one from version 2, until they next make a move
UPDATE gms SET name = (SELECT name FROM players WHERE table_id = gms.table_id AND user = gms.id) WHERE kind = 'user';
`;
