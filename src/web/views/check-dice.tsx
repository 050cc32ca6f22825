import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type JournalFile, openJournal } from '../../formats/journal/read.js';
import {
  CannotCheck,
  checkCodesBeforeRestores,
  statChangesNote,
  type VerifiedJournal,
  verify,
} from '../../formats/journal/verify.js';
import { cleanLine } from '../../text/names.js';
import { Refusal, unlessRefused } from '../../text/refusal.js';
import { count } from '../../text/words.js';
import { bytesOf } from '../files.js';
import { Dialog } from './dialog.js';

/** The outcome of checking a file. A file that is not a journal has only a `fault`. */
type Checked =
  | { readonly journal: JournalFile; readonly result: VerifiedJournal | Refusal }
  | { readonly journal?: undefined; readonly fault: string };

async function check(file: File): Promise<Checked> {
  try {
    const journal = await openJournal(await bytesOf(file));
    return {
      journal,
      result: unlessRefused(
        () => verify(journal),
        (refusal) => refusal,
      ),
    };
  } catch (error) {
    return {
      fault:
        error instanceof Refusal
          ? error.message
          : 'That file could not be read. Export the journal again, and choose the new file.',
    };
  }
}

function Agrees(verified: VerifiedJournal): JSX.Element {
  const { checked, rolls, hidden } = verified;
  return (
    <>
      <p class="verdict good">The dice check out.</p>
      <p>
        Verified {count(checked, 'entry', 'entries')}, with {count(rolls, 'roll')}.
        {hidden > 0 && ` ${count(hidden, 'entry', 'entries')} hidden from you could not be checked.`}
        {` ${statChangesNote(verified) ?? ''}`}
      </p>
    </>
  );
}

function Proof({ last }: { last: number }): JSX.Element {
  return (
    <>
      <h3>What that proves</h3>
      <p>
        If the codes are the same, these dice came from a secret that was fixed before the first roll, and the log
        agrees with them.
      </p>
      <h3>What it does not</h3>
      <p>It does not prove the host honest: altered code could invent the ids that the dice come from.</p>
      <p>Entries may have been cut from the end. This file stops at #{last}: compare that with /history.</p>
    </>
  );
}

function Result({ checked }: { checked: Checked }): JSX.Element {
  if (!checked.journal) {
    return (
      <>
        <p class="verdict">That file cannot be checked.</p>
        <p>{checked.fault}</p>
      </>
    );
  }
  const {
    journal: { scenario, entries },
    result,
  } = checked;
  const unchecked = scenario.secret === null ? 'It is too early to check.' : 'There is nothing to check.';
  return (
    <>
      {result instanceof Refusal ? (
        <>
          <p class={result instanceof CannotCheck ? 'verdict' : 'verdict bad'}>
            {result instanceof CannotCheck ? unchecked : 'This journal does not check out.'}
          </p>
          <p>{result.message}</p>
        </>
      ) : (
        <Agrees {...result} />
      )}
      <h3>
        The check code of <bdi>{cleanLine(scenario.name)}</bdi>
      </h3>
      <p>
        <code>{scenario.commitment}</code>
      </p>
      {checkCodesBeforeRestores(checked.journal).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p>Compare it with the one that was shown when the scenario opened.</p>
      {!(result instanceof Refusal) && <Proof last={entries.length} />}
    </>
  );
}

interface Props {
  readonly file: File;
  readonly onAnother: () => void;
  readonly onClose: () => void;
}

export function CheckDialog({ file, onAnother, onClose }: Props): JSX.Element {
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    setChecked(undefined);
    void check(file).then(setChecked);
  }, [file]);
  return (
    <Dialog title={file.name} onClose={onClose}>
      <div role="status" class="checked">
        {checked ? <Result checked={checked} /> : <p>Checking…</p>}
      </div>
      <div class="buttons last">
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
        <button type="button" onClick={onAnother}>
          Choose another file
        </button>
      </div>
    </Dialog>
  );
}
