import { countSuccesses } from '../../engine/dice/casting.js';
import { totalOf } from '../../engine/dice/roll.js';
import { writeDesign } from '../../engine/points/design.js';
import { AttachmentWriter } from '../../formats/attachment.js';
import { JOURNAL_FORMAT, JOURNAL_VERSION } from '../../formats/journal/format.js';
import type { FileEntry } from '../../formats/journal/read.js';
import type { Entry, Journal, SecretEntry } from '../../game/journal/types.js';
import { count, joined } from '../../text/words.js';
import { withUserText } from '../kit/marks.js';
import { type Message, privately } from '../kit/reply.js';
import { bold, escaped } from '../kit/text.js';
import { entryLine } from './lines.js';

/** A version 1 reader takes every rest to be a full one, so a partial rest goes as an adjustment that says `rest`. */
function entryJson(entry: Entry | SecretEntry): FileEntry {
  const { number, kind } = entry;
  // With a hidden spell's price left out, a cast that rolled no dice has nothing that could be checked.
  if (entry.hidden || (entry.hiddenSpell && entry.dice.length === 0)) return { number, kind, hidden: true };
  const { request, dice, undone, player, pool, check, verdict, price, rest, damage } = entry;
  return {
    number,
    kind: rest ? 'adjust' : kind,
    request,
    dice: [...dice],
    undone,
    at: new Date(entry.at).toISOString(),
    player,
    spell: entry.spell ?? undefined,
    note: entry.note ?? undefined,
    undoes: entry.undoes ?? undefined,
    ...(dice.length > 0 && { pool: dice.length, successes: countSuccesses(dice) }),
    ...(price && { cost: price.cost, design: writeDesign(price.design) }),
    ...check,
    modifier: pool?.modifier,
    effects: pool?.effects.length ? pool.effects.map(({ name, dice }) => ({ name, dice })) : undefined,
    sixes: verdict?.sixes,
    ...((check ?? price) && { cast: verdict?.cast ?? true, backfire: verdict?.backfire ?? false }),
    rest,
    narration: entry.narration ?? undefined,
    damage: damage && { dice: [...damage], total: totalOf(damage) },
    changes: [...entry.changes],
  };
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
  { scenario, length }: Journal,
  batches: Iterable<readonly (Entry | SecretEntry)[]>,
  sizeLimit: number,
): Promise<Message> {
  const { name, commitment, secret } = scenario;
  const json = new AttachmentWriter(`${stemOf(name)}.json`, sizeLimit);
  const log = new AttachmentWriter(`${stemOf(name)}.md`, sizeLimit);
  const head = { format: JOURNAL_FORMAT, version: JOURNAL_VERSION, scenario: { name, commitment, secret } };
  await json.write(`${JSON.stringify(head).slice(0, -1)},"entries":[`);
  const revealed = secret ? `\`${secret}\`` : 'revealed when the scenario ends';
  await log.write(withUserText(`# ${escaped(name)}\n\nCommitment: \`${commitment}\`\n\nSecret: ${revealed}\n`));

  let hidden = 0;
  for (const entries of batches) {
    hidden += entries.filter((entry) => entry.hidden).length;
    // One entry a line, so that the file can be read and compared as well as parsed.
    await json.write(
      entries.map((entry) => `${entry.number > 1 ? ',' : ''}\n${JSON.stringify(entryJson(entry))}`).join(''),
    );
    // Two spaces end a line in Markdown.
    await log.write(
      withUserText(entries.map((entry) => `\n${entryLine(entry, 'whole').replaceAll('\n', '  \n')}\n`).join('')),
    );
  }
  await json.write('\n]}\n');

  return privately({
    text: joined(
      ' ',
      `The journal of ${bold(name)}: ${count(length, 'entry', 'entries')}.`,
      hidden > 0 && `${hidden} hidden from you.`,
      secret ? 'Check its dice with `pedhetl verify` and the JSON file.' : 'Its dice can be checked once it ends.',
    ),
    files: [await json.close(), await log.close()],
  });
}
