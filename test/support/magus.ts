// A table with a Magus and spells that last.

export const SKELETAL = { spell: 'Skeletal Self' };

/** A field's lines, without their Markdown. */
export const lines = (reply, field = 'In force') => reply.field(field)?.replaceAll('**', '').split('\n') ?? [];

/** Sam's Arumél knows Skeletal Self, which lasts 5 minutes. */
export async function magusTable(world) {
  const table = await world.table();
  const { gm, sam } = table;
  await sam.run('character create', { name: 'Arumél', will: 5000 });
  await gm.run('spell learn', { ...SKELETAL, player: sam.who });
  return {
    ...table,
    /** Adds a spell, teaches it to Arumél, and has Sam cast it. */
    async castNew(name, duration, { secret, ...more } = {}) {
      await gm.run('spell add', { name, type: 'illusion', range: 'self', duration, ...more });
      await gm.run('spell learn', { spell: name, player: sam.who });
      return sam.run('cast', { spell: name, ...(secret && { secret }) });
    },
    pass: (time) => gm.run('scenario pass', { time }),
    board: async () => lines(await table.ana.run('status')),
    sheet: async () => lines(await sam.run('cast')),
  };
}
