export const V3 = `
  ALTER TABLE drafts ADD COLUMN character_id INTEGER; -- NULL when the cast is to make its caster

ALTER TABLE tables ADD COLUMN plain INTEGER NOT NULL DEFAULT 0; -- its replies are plain text

ALTER TABLE boards ADD COLUMN may_embed INTEGER NOT NULL DEFAULT 1; -- the bot has Embed Links there

ALTER TABLE gms ADD COLUMN name TEXT; -- NULL for one from version 2, until they next make a move
UPDATE gms SET name = (SELECT name FROM players WHERE table_id = gms.table_id AND user = gms.id) WHERE kind = 'user';
`;
