// What every part of the benchmark is measured with.
import { execFileSync } from 'node:child_process';
import { commandData, interaction } from '../support/interactions.js';
import { LoopbackDiscord } from '../support/loopback.js';
import { spawnBot } from '../support/process.js';

export const CAST = { level: 5, pedhetl: 5, hlakme: 4, modifier: 2, spell: 'Healing' };
export const rows = [];
let commands;

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
export const median = (values) => quantile(values, 0.5);
export const ms = (value) => `${value.toFixed(2)} ms`;

export function report(measure, result, target = 'none', met = undefined) {
  rows.push(`| ${measure} | ${result} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
  console.error(rows.at(-1));
}

export function compare(measure, ours, theirs, unit, { most, least } = {}) {
  const ratio = ours / theirs;
  const result = `${unit(ours)} against ${unit(theirs)}: ${ratio.toFixed(2)} ×`;
  if (most) report(measure, result, `≤ ${most} ×`, ratio <= most);
  else if (least) report(measure, result, `≥ ${least} ×`, ratio >= least);
  else report(measure, result);
}

export async function start(options, shards = 1) {
  const discord = await LoopbackDiscord.start({ shards });
  const bot = await spawnBot(discord, options).ready;
  commands ??= discord.commands;
  bot.exited.then((code) => {
    if (code) throw new Error(`A bot exited with ${code}: ${bot.output}`);
  });
  return {
    discord,
    bot,
    /** Milliseconds from the gateway event to the reply's arrival. A refusal is a failed run, not a fast one. */
    async time(who, where, name, values, expected, focused) {
      const sent = interaction(who, where, focused ? 4 : 2, commandData(commands, name, values, focused));
      const began = performance.now();
      const { message } = await discord.interact(sent).answered;
      const took = performance.now() - began;
      discord.exchanges.delete(sent.token);
      const shown =
        message.choices?.[0]?.name ?? [message.embeds[0]?.title, message.content].filter(Boolean).join('\n');
      if (!expected.test(shown)) throw new Error(`/${name} answered: ${shown}`);
      return took;
    },
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(bot.child.pid)])) / 1024,
    stop: () => bot.stop().then(() => discord.stop()),
  };
}

/** Takes turns, so that the machine's moods fall on both alike. */
export async function alternately(sides, rounds, measure) {
  const results = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) results[index].push(await measure(side, round));
  }
  return results;
}

export async function burst(count, act) {
  let next = 0;
  const began = performance.now();
  const worker = async () => {
    while (next < count) await act(next++);
  };
  await Promise.all(Array.from({ length: 50 }, worker));
  return count / ((performance.now() - began) / 1000);
}

/** An attachment, as the stand-in serves it. */
export function served({ discord }, contents, filename = 'list.csv') {
  const [bytes, path] = [Buffer.from(contents), `/${discord.downloads.size}`];
  discord.downloads.set(path, (response) => response.end(bytes));
  return { id: '1', filename, size: bytes.length, url: discord.url + path };
}
