export const V3 = `
  ALTER TABLE drafts ADD COLUMN character_id INTEGER; -- NULL when the cast is to make its caster
`;
