import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GM } from '../../local/seats.js';
import type { Sitting } from '../../local/session.js';
import type { PageController } from '../controller.js';
import { FilePicker } from './file-picker.js';
import { type OfferedSuggestion, suggestionsToOffer, withFile } from './suggestions.js';

const NONE = -1;

interface Props {
  readonly table: PageController;
  readonly box: RefObject<HTMLInputElement | null>;
  readonly line: string;
  readonly sitting: Sitting;
  readonly setLine: (line: string) => void;
  /** Plays a line, and says whether it was accepted. */
  readonly onSend: (line: string, file?: File) => Promise<boolean>;
  /** These are the shortcuts, which make way for an attached file. */
  readonly children: ComponentChildren;
}

export function CommandBox({ table, box, line, sitting, setLine, onSend, children }: Props): JSX.Element {
  const [file, setFile] = useState<File>();
  const [isOpen, setOpen] = useState(false);
  const [offers, setOffers] = useState<readonly OfferedSuggestion[]>([]);
  const [active, setActive] = useState(NONE);
  const picker = useRef<HTMLInputElement>(null);
  /** The last line sent is remembered separately for each seat, because it may hold a secret. */
  const lastSent = useRef(new Map<string, string>());
  const shown = isOpen ? offers : [];

  useEffect(() => {
    let isLatest = true;
    table.suggest(line, file).then((found) => isLatest && found && setOffers(suggestionsToOffer(line, found, file)));
    return () => {
      isLatest = false;
    };
  }, [table, line, file, isOpen, sitting]);
  useEffect(() => void document.getElementById(`offer-${active}`)?.scrollIntoView({ block: 'nearest' }), [active]);

  // A file follows the device to the GM, as after a refusal, but never to a player, since its name may be a secret.
  useEffect(() => setFile((attached) => (sitting.player === GM ? attached : undefined)), [sitting.player]);
  // Preact would set this as a property, for which any text, even "off", means on.
  useLayoutEffect(() => box.current?.setAttribute('autocorrect', 'off'), [box]);

  function change(next: string, opens: boolean = true): void {
    setLine(next);
    setActive(NONE);
    setOpen(opens);
  }

  function take({ line: next, wantsFile }: OfferedSuggestion): void {
    change(next);
    if (wantsFile) picker.current?.click();
  }

  function attach(chosen: File): void {
    setFile(chosen);
    change(withFile(line, chosen) ?? '');
    box.current?.focus();
  }

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (line.trim() === '') return;
    lastSent.current.set(sitting.player, line);
    const lineWithFile = file && withFile(line, file);
    change('', false);
    if ((await onSend(lineWithFile ?? line, file)) && lineWithFile) setFile(undefined);
  }

  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    // Tab completes a word that has been started. After a space it moves the focus as usual.
    const chosen = shown[active === NONE && key === 'Tab' && /\S$/.test(line) ? 0 : active];
    if (isComposing) return;
    if (chosen && (key === 'Enter' || (key === 'Tab' && !shiftKey))) take(chosen);
    else if (key === 'Escape') change(line, false);
    else if (key === 'ArrowUp' && line === '' && active === NONE)
      change(lastSent.current.get(sitting.player) ?? '', false);
    else if (key === 'ArrowDown' && !isOpen) setOpen(true);
    else if (key === 'ArrowDown') setActive(active + 1 < shown.length ? active + 1 : NONE);
    else if (key === 'ArrowUp') setActive(active === NONE ? shown.length - 1 : active - 1);
    else return;
    event.preventDefault();
  }

  return (
    <form class="command" onSubmit={send}>
      {/* A tap on the list must not take the focus, and a phone's keyboard, from the box. */}
      <div
        id="offers"
        role="listbox"
        aria-label="Suggestions"
        tabIndex={-1}
        hidden={shown.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((offer, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the box has the focus, and its keys choose.
          <div
            id={`offer-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => take(offer)}
          >
            {offer.label} <span class="quiet">{offer.description}</span>
          </div>
        ))}
      </div>
      {file && (
        <button type="button" class="attached" onClick={() => setFile(undefined)}>
          Attached: {file.name} · Remove
        </button>
      )}
      {!file && children}
      <div class="line">
        <button type="button" onClick={() => picker.current?.click()}>
          Attach
        </button>
        <input
          ref={box}
          id="command"
          type="text"
          role="combobox"
          aria-label="Command"
          aria-autocomplete="list"
          aria-controls="offers"
          aria-expanded={shown.length > 0}
          aria-activedescendant={shown[active] && `offer-${active}`}
          placeholder={`${sitting.player} in #${sitting.channel}`}
          value={line}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={(event) => change(event.currentTarget.value)}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
          onKeyDown={onKey}
        />
        <button type="submit" class="primary">
          Send
        </button>
      </div>
      <FilePicker input={picker} onPick={attach} />
    </form>
  );
}
