import type { JSX } from 'preact';
import type { Drawer } from './dock.js';

interface Props {
  readonly hasPanel: boolean;
  readonly drawer?: Drawer;
  readonly onSend: (line: string) => unknown;
}

/** Shows the drawer's button, and the few commands from which nearly everything can be reached by tapping. */
export function Shortcuts({ hasPanel, drawer, onSend }: Props): JSX.Element {
  const lines = ['/cast', '/status', ...(hasPanel ? ['/gm panel'] : []), '/help'];
  return (
    <div class="shortcuts">
      {lines.map((line) => (
        <button type="button" key={line} onClick={() => onSend(line)}>
          {line}
        </button>
      ))}
      {drawer && (
        <button
          type="button"
          class="handle"
          aria-label={`${drawer.name} drawer`}
          aria-controls="dock"
          aria-expanded={drawer.isOpen}
          onClick={drawer.toggle}
        >
          {drawer.name}
        </button>
      )}
    </div>
  );
}
