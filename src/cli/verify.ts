import { readFile } from 'node:fs/promises';
import { openJournal } from '../formats/journal/read.js';
import { checkCodesBeforeRestores, statChangesNote, verify } from '../formats/journal/verify.js';
import { cleanLine } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { count } from '../text/words.js';

export async function verifyFile(path: string): Promise<void> {
  const bytes = await readFile(path).catch(() => {
    throw new Refusal(
      `Cannot read ${cleanLine(path)}. Give the path of the .json or .json.gz file that /export attaches.`,
    );
  });
  const journal = await openJournal(bytes);
  console.log(`Scenario    ${cleanLine(journal.scenario.name)}`);
  console.log(`Commitment  ${journal.scenario.commitment}`);
  for (const line of checkCodesBeforeRestores(journal)) console.log(line);
  console.log('Compare it with the check code that Discord showed when the scenario opened.');

  const verified = verify(journal);
  const { checked, rolls, hidden } = verified;
  console.log(
    `Verified: the secret matches the commitment, and ${count(checked, 'entry', 'entries')} with ${count(rolls, 'roll')} agree with it.`,
  );
  console.log(`${count(hidden, 'hidden entry', 'hidden entries')} could not be checked.`);
  const note = statChangesNote(verified);
  if (note) console.log(note);
}
