import { countSuccesses } from '../../engine/dice/casting.js';
import { totalOf } from '../../engine/dice/roll.js';
import { writeDesign } from '../../engine/points/design.js';
import { AttachmentWriter } from '../../formats/attachment.js';
import { ChangeWriter } from '../../formats/journal/changes.js';
import { JOURNAL_FORMAT, JOURNAL_VERSION } from '../../formats/journal/format.js';
import type { FileEntry, OpenEntry } from '../../formats/journal/read.js';
import type { CastEntry, DiceEntry, Entry, Journal, SecretEntry } from '../../game/journal/types.js';
import { count, joined } from '../../text/words.js';
import { filesReply } from '../kit/files.js';
import { withUserText } from '../kit/marks.js';
import type { Message } from '../kit/reply.js';
import { bold, escaped } from '../kit/text.js';
import { entryLine } from './lines.js';

function diceJson({ dice, note }: DiceEntry): Partial<OpenEntry> {
  const figures = dice.length > 0 && { pool: dice.length, successes: countSuccesses(dice) };
  return { dice: [...dice], note: note ?? undefined, ...figures };
}

function castJson(entry: CastEntry, changes: ChangeWriter): Partial<OpenEntry> {
  const { pool, effects, check, verdict, price, damage } = entry;
  return {
    spell: entry.spell ?? undefined,
    ...diceJson(entry),
    ...(price && { cost: price.cost, design: writeDesign(price.design) }),
    ...check,
    modifier: pool?.modifier,
    effects: effects.length > 0 ? effects.map(({ name, dice }) => ({ name, dice })) : undefined,
    sixes: verdict?.sixes,
    ...((check ?? price) && { cast: verdict?.cast ?? true, backfire: verdict?.backfire ?? false }),
    narration: entry.narration ?? undefined,
    mishap: entry.mishap,
    damage: damage && { dice: [...damage], total: totalOf(damage) },
    changes: changes.write([entry.caster]),
  };
}

function entryJson(entry: Entry | SecretEntry, changes: ChangeWriter): FileEntry {
  if (entry.kind === 'secret') return { number: entry.number, kind: entry.of, hidden: true };
  const { number, kind, request, undone, player } = entry;
  const common = { number, kind, request, dice: [], undone, at: new Date(entry.at).toISOString(), player };
  switch (entry.kind) {
    case 'cast':
      // With a hidden spell's price left out, a cast that rolled no dice has nothing that could be checked.
      return entry.hiddenSpell && !entry.pool
        ? { number, kind, hidden: true }
        : { ...common, ...castJson(entry, changes) };
    case 'roll':
      return {
        ...common,
        ...diceJson(entry),
        stat: entry.stat,
        contest: entry.contest,
        changes: changes.write(entry.caster ? [entry.caster] : []),
      };
    case 'rest':
      return { ...common, rest: entry.partial, passes: entry.passes, changes: changes.write(entry.changes.items) };
    case 'adjust':
      return {
        ...common,
        note: entry.reason ?? undefined,
        passes: entry.passes,
        changes: changes.write(entry.changes.items),
      };
    case 'undo':
      return { ...common, undoes: entry.undoes, redoes: entry.redoes, changes: changes.write(entry.changes.items) };
    case 'effect': {
      const { action, name, dice, casts, lasts, on } = entry;
      const effect = action === 'dismissed' ? { action, name } : { action, name, dice, casts, lasts };
      return { ...common, effect, changes: changes.write(on ? [on] : []) };
    }
    case 'character': {
      const { magus, retired, on } = entry;
      const stats = entry.stats.map(({ name = null, was = null, now = null }) => ({ name, before: was, after: now }));
      return { ...common, stats, magus, retired, changes: changes.write([on]) };
    }
  }
}

function stemOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return ['journal', ...words].join('-').slice(0, 60);
}

/** Takes the entries a batch at a time, so that a journal of any length is never all in memory. */
export async function exportReply(
  { scenario, earlier, length }: Journal,
  batches: Iterable<readonly (Entry | SecretEntry)[]>,
  sizeLimit?: number,
): Promise<Message> {
  const { name, commitment, secret } = scenario;
  const json = new AttachmentWriter(`${stemOf(name)}.json`, sizeLimit);
  const log = new AttachmentWriter(`${stemOf(name)}.md`, sizeLimit);
  const head = {
    format: JOURNAL_FORMAT,
    version: JOURNAL_VERSION,
    scenario: { name, commitment, secret, earlier: earlier.length > 0 ? earlier : undefined },
  };
  await json.write(`${JSON.stringify(head).slice(0, -1)},"entries":[`);
  const revealed = secret ? `\`${secret}\`` : 'revealed when the scenario ends';
  await log.write(withUserText(`# ${escaped(name)}\n\nCommitment: \`${commitment}\`\n\nSecret: ${revealed}\n`));

  let hidden = 0;
  const changes = new ChangeWriter();
  for (const entries of batches) {
    hidden += entries.filter(({ kind }) => kind === 'secret').length;
    // One entry a line, so that the file can be read and compared as well as parsed.
    await json.write(
      entries.map((entry) => `${entry.number > 1 ? ',' : ''}\n${JSON.stringify(entryJson(entry, changes))}`).join(''),
    );
    // Two spaces end a line in Markdown.
    await log.write(
      withUserText(entries.map((entry) => `\n${entryLine(entry, 'whole').replaceAll('\n', '  \n')}\n`).join('')),
    );
  }
  await json.write('\n]}\n');

  const text = joined(
    ' ',
    `The journal of ${bold(name)}: ${count(length, 'entry', 'entries')}.`,
    hidden > 0 && `${hidden} hidden from you.`,
    secret ? 'Check its dice with `pedhetl verify` and the JSON file.' : 'Its dice can be checked once it ends.',
  );
  return { ...filesReply(text, await json.close(), await log.close()), aboutChecking: true };
}
