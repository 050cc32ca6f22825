import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { textField } from '../../replies/kit/forms.js';
import { LIMITS } from '../../text/limits.js';
import { isSamePlayer } from '../chat.js';
import type { PageAction, PageState } from '../controller.js';
import { FormDialog } from './form.js';

interface ChoicesProps {
  readonly title: string;
  readonly adding: string;
  readonly names: readonly string[];
  readonly isCurrent: (name: string) => boolean;
  readonly onChoose: (name: string) => void;
}

function Choices({ title, adding, names, isCurrent, onChoose }: ChoicesProps): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const row = useRef<HTMLFieldSetElement>(null);
  const current = names.find(isCurrent);
  useEffect(
    () =>
      void row.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [current],
  );
  const fields = [textField('name', 'Name', LIMITS.name, { required: true })];
  return (
    <fieldset ref={row}>
      <legend>{title}</legend>
      {names.map((name) => (
        <button type="button" key={name} aria-pressed={isCurrent(name)} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
      <button type="button" class="add" aria-label={adding} title={adding} onClick={() => setAdding(true)}>
        +
      </button>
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
  return (
    <nav aria-label="Seats and channels">
      <Choices
        title="Seat"
        adding="Add a player"
        names={players}
        isCurrent={(name) => isSamePlayer(name, sitting.player)}
        onChoose={(name) => onMove((game) => game.type(`as ${name}`))}
      />
      <Choices
        title="Channel"
        adding="Add a channel"
        names={channels.map((name) => `#${name}`)}
        isCurrent={(name) => name === `#${sitting.channel}`}
        onChoose={(name) => onMove((game) => game.type(`in ${name}`))}
      />
    </nav>
  );
}
