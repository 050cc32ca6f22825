import { countSuccesses } from '../../engine/dice/casting.js';
import { writeDesign } from '../../engine/points/design.js';
import { JOURNAL_FORMAT, JOURNAL_VERSION } from '../../formats/journal/format.js';
import type { JournalFile } from '../../formats/journal/read.js';
import type { Entry, HiddenEntry, Journal } from '../../game/types.js';
import { count, joined } from '../../text/words.js';
import { type Message, privately } from '../kit/reply.js';
import { bold, escaped } from '../kit/text.js';
import { entryLine } from './history.js';

function entryJson(entry: Entry | HiddenEntry): JournalFile['entries'][number] {
  const { number, kind } = entry;
  if (entry.hidden) return { number, kind, hidden: true };
  const { request, dice, undone, player, roll, price } = entry;
  return {
    number,
    kind,
    request,
    dice: [...dice],
    undone,
    at: new Date(entry.at).toISOString(),
    player,
    spell: entry.spell ?? undefined,
    note: entry.note ?? undefined,
    undoes: entry.undoes ?? undefined,
    ...(dice.length > 0 && { pool: dice.length, successes: countSuccesses(dice) }),
    ...(price && { cost: price.cost, design: writeDesign(price.design), cast: true, backfire: false }),
    ...roll,
    changes: [...entry.changes],
  };
}

/** One entry a line, so that the file can be read and compared as well as parsed. */
function journalJson({ scenario: { name, commitment, secret }, entries }: Journal): string {
  const head = { format: JOURNAL_FORMAT, version: JOURNAL_VERSION, scenario: { name, commitment, secret } };
  const lines = entries.map((entry) => `\n${JSON.stringify(entryJson(entry))}`);
  return `${JSON.stringify(head).slice(0, -1)},"entries":[${lines.join(',')}\n]}\n`;
}

function journalMarkdown({ scenario, entries }: Journal): string {
  return `${[
    `# ${escaped(scenario.name)}`,
    `Commitment: \`${scenario.commitment}\``,
    `Secret: ${scenario.secret ? `\`${scenario.secret}\`` : 'revealed when the scenario ends'}`,
    // Two spaces end a line in Markdown.
    ...entries.map((entry) => entryLine(entry, 'whole').replaceAll('\n', '  \n')),
  ].join('\n\n')}\n`;
}

export function exportReply(journal: Journal): Message {
  const { scenario, entries } = journal;
  const hidden = entries.filter((entry) => entry.hidden).length;
  const words =
    scenario.name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const stem = ['journal', ...words].join('-').slice(0, 60);
  return privately({
    text: joined(
      ' ',
      `The journal of ${bold(scenario.name)}: ${count(entries.length, 'entry', 'entries')}.`,
      hidden > 0 && `${hidden} hidden from you.`,
      scenario.secret
        ? 'Check its dice with `pedhetl verify` and the JSON file.'
        : 'Its dice can be checked once it ends.',
    ),
    files: [
      { name: `${stem}.json`, text: journalJson(journal) },
      { name: `${stem}.md`, text: journalMarkdown(journal) },
    ],
  });
}
