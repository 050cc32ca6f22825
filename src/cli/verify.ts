import { readFile } from 'node:fs/promises';
import { readJournal } from '../formats/journal/read.js';
import { verify } from '../formats/journal/verify.js';
import { unzipped } from '../formats/zipped.js';
import { cleanLine } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { count } from '../text/words.js';

// A journal of a million entries is about this long, and JavaScript has no much longer string.
const MOST_BYTES = 500 * 2 ** 20;

export async function verifyFile(path: string): Promise<void> {
  const bytes = await readFile(path).catch(() => {
    throw new Refusal(
      `Cannot read ${cleanLine(path)}. Give the path of the .json or .json.gz file that /export attaches.`,
    );
  });
  if (bytes.length > MOST_BYTES)
    throw new Refusal('That file is over 500 MiB, which is more than can be checked at once.');
  const journal = readJournal(new TextDecoder().decode(await unzipped(bytes, MOST_BYTES)));
  console.log(`Scenario    ${cleanLine(journal.scenario.name)}`);
  console.log(`Commitment  ${journal.scenario.commitment}`);
  console.log('Compare it with the check code that Discord showed when the scenario opened.');

  const { checked, rolls, hidden } = verify(journal);
  console.log(
    `Verified: the secret matches the commitment, and ${count(checked, 'entry', 'entries')} with ${count(rolls, 'roll')} agree with it.`,
  );
  console.log(`${count(hidden, 'hidden entry', 'hidden entries')} could not be checked.`);
}
