import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withUserText } from '../../replies/kit/marks.js';
import type { Menu } from '../../replies/kit/reply.js';
import { Dialog } from './dialog.js';

function followArrow(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { previousElementSibling, nextElementSibling } = event.currentTarget;
  const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/**
 * Shows a menu as a button and a dialog. A <select> is not used, because an arrow key would pick its first option and
 * so cast a spell.
 */
export function MenuView({ menu, onPick }: { menu: Menu; onPick: (choice: string) => void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const title = withUserText(menu.placeholder);
  function pick(choice: string): void {
    setOpen(false);
    onPick(choice);
  }
  return (
    <>
      <button type="button" class="menu" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Dialog closedBy="any" title={title} onClose={() => setOpen(false)}>
          <div class="options">
            {menu.options.map(({ label, value, description }) => (
              <button type="button" key={value} onClick={() => pick(value)} onKeyDown={followArrow}>
                {withUserText(label)} {description && <span class="quiet">{withUserText(description)}</span>}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
