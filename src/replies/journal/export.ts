import { AttachmentWriter } from '../../formats/attachment.js';
import { JournalWriter } from '../../formats/journal/write.js';
import type { Entry, Journal, SecretEntry } from '../../game/journal/types.js';
import { count, joined } from '../../text/words.js';
import { filesReply } from '../kit/files.js';
import { notOnPage, withUserText } from '../kit/marks.js';
import { bold, escaped } from '../kit/markup.js';
import type { Message } from '../kit/reply.js';
import { entryLine } from './lines.js';

function stemOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return ['journal', ...words].join('-').slice(0, 60);
}

/** Builds the files of a journal export. It takes entries in batches, so that a long journal is never all in memory. */
export async function exportReply(
  journal: Journal,
  batches: Iterable<readonly (Entry | SecretEntry)[]>,
  sizeLimit?: number,
): Promise<Message> {
  const { name, commitment, secret } = journal.scenario;
  const writer = new JournalWriter();
  const json = new AttachmentWriter(`${stemOf(name)}.json`, sizeLimit);
  const log = new AttachmentWriter(`${stemOf(name)}.md`, sizeLimit);
  await json.write(writer.opening(journal));
  const revealed = secret ? `\`${secret}\`` : 'revealed when the scenario ends';
  await log.write(withUserText(`# ${escaped(name)}\n\nCommitment: \`${commitment}\`\n\nSecret: ${revealed}\n`));

  let hidden = 0;
  for (const entries of batches) {
    hidden += entries.filter(({ kind }) => kind === 'secret').length;
    await json.write(writer.entries(entries));
    // Two spaces end a line in Markdown.
    await log.write(
      withUserText(entries.map((entry) => `\n${entryLine(entry, 'whole').replaceAll('\n', '  \n')}\n`).join('')),
    );
  }
  await json.write(writer.closing());

  const text = joined(
    ' ',
    `The journal of ${bold(name)}: ${count(journal.length, 'entry', 'entries')}.`,
    hidden > 0 && `${hidden} hidden from you.`,
    secret
      ? `Check its dice with ${notOnPage('`pedhetl verify` and ')}the JSON file.`
      : 'Its dice can be checked once it ends.',
  );
  return { ...filesReply(text, await json.close(), await log.close()), aboutChecking: true };
}
