import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { FIRST_CHANNEL, GM } from '../../local/seats.js';
import { textField } from '../../replies/kit/forms.js';
import { LIMITS } from '../../text/limits.js';
import { isSamePlayer } from '../chat.js';
import type { PageAction, PageState } from '../controller.js';
import { Dialog } from './dialog.js';
import { FormDialog } from './form.js';

interface ChoicesProps {
  readonly title: string;
  readonly adding: string;
  readonly names: readonly string[];
  readonly isCurrent: (name: string) => boolean;
  readonly onChoose: (name: string) => void;
  /** This is given if the current one can be removed. */
  readonly onRemove?: () => void;
}

function Choices({ title, adding, names, isCurrent, onChoose, onRemove }: ChoicesProps): JSX.Element {
  const [isRemoving, setRemoving] = useState(false);
  const [isAdding, setAdding] = useState(false);
  const current = names.find(isCurrent);
  const fields = [textField('name', 'Name', LIMITS.name, { required: true })];
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="choices">
        {names.map((name) => (
          <button type="button" key={name} class="chip" aria-pressed={isCurrent(name)} onClick={() => onChoose(name)}>
            {name}
          </button>
        ))}
      </div>
      <button type="button" class="chip add" aria-label={adding} title={adding} onClick={() => setAdding(true)}>
        +
      </button>
      {onRemove && (
        <button
          type="button"
          class="chip add"
          aria-label={`Remove ${current}`}
          title="Remove"
          onClick={() => setRemoving(true)}
        >
          −
        </button>
      )}
      {isRemoving && (
        <Dialog title={`Remove ${current}?`} onClose={() => setRemoving(false)}>
          <p>
            It leaves this list, and adding the same name brings it back. The game is not changed, so whatever a GM gave
            it stays until a GM takes that back.
          </p>
          <div class="buttons last">
            <button
              type="button"
              class="primary"
              onClick={() => {
                setRemoving(false);
                onRemove?.();
              }}
            >
              Remove
            </button>
            <button type="button" onClick={() => setRemoving(false)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
      {isAdding && (
        <FormDialog
          form={{ title: adding, fields }}
          known={{ players: [], channels: [] }}
          onSubmit={({ name }) => {
            setAdding(false);
            onChoose(String(name));
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </fieldset>
  );
}

export function Seats({ shown, onMove }: { shown: PageState; onMove: (move: PageAction) => void }): JSX.Element {
  const { players, channels, sitting } = shown;
  const nav = useRef<HTMLElement>(null);
  // The lists of seats and of channels share one row, so a change to either can push the current seat or channel out of
  // view. Both are scrolled back after any change.
  useEffect(() => {
    for (const current of nav.current?.querySelectorAll('[aria-pressed=true]') ?? [])
      current.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [sitting.player, sitting.channel, players.length, channels.length]);
  return (
    <nav ref={nav} aria-label="Seats and channels">
      <Choices
        title="Seat"
        adding="Add a player"
        names={players}
        isCurrent={(name) => isSamePlayer(name, sitting.player)}
        onChoose={(name) => onMove((game) => game.type(`as ${name}`))}
        onRemove={sitting.player === GM ? undefined : () => onMove((game) => game.removeSeat())}
      />
      <Choices
        title="Channel"
        adding="Add a channel"
        names={channels.map((name) => `#${name}`)}
        isCurrent={(name) => name === `#${sitting.channel}`}
        // A channel's name cannot hold spaces, so they become hyphens.
        onChoose={(name) => onMove((game) => game.type(`in ${name.trim().replace(/\s+/g, '-')}`))}
        onRemove={sitting.channel === FIRST_CHANNEL ? undefined : () => onMove((game) => game.removeChannel())}
      />
    </nav>
  );
}
