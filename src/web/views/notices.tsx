// This file holds the page's own notices: its welcome, and how the game is saved.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PageController, SaveState } from '../controller.js';
import { download } from '../files.js';
import type { Keepsake } from '../keepsakes.js';
import { newVersion } from '../offline.js';
import { Dialog } from './dialog.js';

const UNSAVED: Readonly<Record<Exclude<SaveState, 'saved'>, string>> = {
  seeded: 'These dice repeat, and this game is not saved.',
  refused: 'This game is not being saved: the browser refuses storage. Closing or reloading the page loses it.',
  full: 'The latest moves are not saved: the browser’s storage is full. Make room, and the next move saves them all.',
  overtaken: 'The moves in this tab are not saved, since another tab has saved the game. Reload to join that one.',
  unreadable:
    'The game in this browser cannot be opened, and is left as it is. If a newer Pedhétl saved it, go back to that. Nothing is saved until you start over.',
};

/**
 * Offers the campaign or the journals for download. With several, each gets a button, because Safari keeps only one of
 * several downloads that start together.
 */
function Download({ table, kind }: { table: PageController; kind: Keepsake }): JSX.Element {
  const [names, setNames] = useState<readonly string[]>();
  async function offer(): Promise<void> {
    const found = await table.keepsakes(kind);
    // A journal comes as JSON and as Markdown, and the JSON has everything.
    const whole = found.filter(({ name }) => !/\.md(\.gz)?$/.test(name));
    const atOnce = whole.length === 1 ? whole : [];
    atOnce.forEach(download);
    if (found.length !== 1) setNames(found.filter((file) => !atOnce.includes(file)).map(({ name }) => name));
  }
  async function downloadAsItStands(name: string): Promise<void> {
    (await table.keepsakes(kind)).filter((file) => file.name === name).forEach(download);
  }
  return (
    <>
      <button type="button" onClick={offer}>
        Download the {kind}
      </button>
      {names?.length === 0 && <p class="quiet">There is nothing to download yet.</p>}
      {names?.map((name) => (
        <button type="button" class="file" key={name} onClick={() => downloadAsItStands(name)}>
          Download {name}
        </button>
      ))}
    </>
  );
}

/** Says when a new version has been fetched. It waits while there are moves that a reload would lose. */
export function UpdateNotice({ saving }: { saving: SaveState }): JSX.Element | null {
  const [isReady, setReady] = useState(false);
  useEffect(() => void newVersion.then(() => setReady(true)), []);
  if (!isReady || saving !== 'saved') return null;
  return (
    <div role="status" class="unsaved">
      <p>A new version is ready. Your game is kept.</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

export function SavingNotice({ saving, table }: { saving: SaveState; table: PageController }): JSX.Element {
  return (
    <div role="alert" class="unsaved">
      {saving !== 'saved' && <p>{UNSAVED[saving]}</p>}
      {saving !== 'saved' && saving !== 'seeded' && <Download table={table} kind="campaign" />}
    </div>
  );
}

export function StartOverDialog({ table, onClose }: { table: PageController; onClose: () => void }): JSX.Element {
  function erase(): void {
    onClose();
    void table.startOver();
  }
  return (
    <Dialog title="Erase this game?" onClose={onClose}>
      <p>Every character, spell, journal and message in this browser goes. This cannot be undone.</p>
      <div class="keepsakes">
        <p class="quiet">
          The campaign file has the characters, spells and totals as they stand. It leaves out the journals, other
          scenarios and the chat.
        </p>
        <Download table={table} kind="campaign" />
        <p class="quiet">
          The journals have every roll and narration. A scenario’s dice can be checked only if it has ended.
        </p>
        <Download table={table} kind="journals" />
      </div>
      <div class="buttons last">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={erase}>
          Erase and start over
        </button>
      </div>
    </Dialog>
  );
}

export function Welcome({ onSample, onEmpty }: { onSample: () => void; onEmpty: () => void }): JSX.Element {
  return (
    <section class="welcome">
      <h2>Magic for tabletop games</h2>
      <p>Roll a caster’s dice. Each six drains one until they rest, and too many sixes backfire.</p>
      <p>It needs no account and, after this visit, no network. The game stays on this device.</p>
      <button type="button" class="primary" onClick={onSample}>
        Play the sample campaign
      </button>
      <button type="button" onClick={onEmpty}>
        Start an empty table
      </button>
      <p class="quiet">Here to check another table’s dice? Give its journal’s JSON file to the button at the top.</p>
    </section>
  );
}
