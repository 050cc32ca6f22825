// This file holds the page's own notices: its welcome, and how the game is saved.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Attachment } from '../../replies/kit/reply.js';
import type { PageController, SaveState } from '../controller.js';
import { download } from '../files.js';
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
 * Offers the campaign for download. With several tables each gets a button, because Safari keeps only one of several
 * downloads that start together.
 */
function DownloadCampaign({ table }: { table: PageController }): JSX.Element {
  const [files, setFiles] = useState<readonly Attachment[]>([]);
  async function offer(): Promise<void> {
    const found = await table.campaignFiles();
    if (found.length === 1) found.forEach(download);
    setFiles(found.length > 1 ? found : []);
  }
  async function downloadAsItStands(name: string): Promise<void> {
    (await table.campaignFiles()).filter((file) => file.name === name).forEach(download);
  }
  return (
    <>
      <button type="button" onClick={offer}>
        Download the campaign
      </button>
      {files.map(({ name }) => (
        <button type="button" class="file" key={name} onClick={() => downloadAsItStands(name)}>
          Download {name}
        </button>
      ))}
    </>
  );
}

export function SavingNotice({ saving, table }: { saving: SaveState; table: PageController }): JSX.Element {
  return (
    <div role="alert" class="unsaved">
      {saving !== 'saved' && <p>{UNSAVED[saving]}</p>}
      {saving !== 'saved' && saving !== 'seeded' && <DownloadCampaign table={table} />}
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
      <div class="buttons last">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <DownloadCampaign table={table} />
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
      <p>This is the whole Discord bot, running in your browser. The game stays on this device.</p>
      <button type="button" class="primary" onClick={onSample}>
        Play the sample campaign
      </button>
      <button type="button" onClick={onEmpty}>
        Start an empty table
      </button>
      <p class="quiet">
        Here to check a game from Discord? Type /export there, and give its JSON file to the button at the top.
      </p>
    </section>
  );
}
