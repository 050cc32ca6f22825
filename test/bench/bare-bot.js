// The yardstick: discord.js, with the same caches off, answering every command with a constant embed.
import { Client, Events, Options } from 'discord.js';

const embed = {
  title: 'Spell cast',
  fields: [
    { name: 'Dice (5)', value: '1 2 4 5 6' },
    { name: 'Reservoir', value: '5 → 4 of 5' },
  ],
};
const client = new Client({
  intents: [],
  shards: 'auto',
  rest: { api: process.env.DISCORD_API_URL },
  allowedMentions: { parse: [] },
  makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
});
const save = process.argv.includes('--durable') ? await oneRowCommit() : undefined;
client.on(Events.InteractionCreate, (interaction) => {
  save?.run(interaction.id);
  return interaction.reply({ embeds: [embed] });
});
client.once(Events.ClientReady, () => console.log('Ready, with no oauth2/authorize link to give'));
await client.login(process.env.DISCORD_TOKEN);

/** The least that any durable bot must do, which shows how much of a round trip is this machine's disk. */
async function oneRowCommit() {
  const { default: Database } = await import('better-sqlite3');
  const db = new Database('bare.sqlite');
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE seen (id TEXT)');
  return db.prepare('INSERT INTO seen VALUES (?)');
}
