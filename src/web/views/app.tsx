import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PageAction, PageController, PageState } from '../controller.js';
import { playEmpty, playSample } from '../first-moves.js';
import type { OpenForm } from '../local-game.js';
import { ACTIONS_CONTEXT, type PostActions } from './actions.js';
import { CheckDialog } from './check-dice.js';
import { CommandBox } from './command-box.js';
import { Dock, useDrawer } from './dock.js';
import { FilePicker } from './file-picker.js';
import { FormDialog } from './form.js';
import { SavingNotice, StartOverDialog, UpdateNotice, Welcome } from './notices.js';
import { Posts } from './posts.js';
import { Seats } from './seats.js';
import { Shortcuts } from './shortcuts.js';

export function App({ table, shown }: { table: PageController; shown: PageState }): JSX.Element {
  const [line, setLine] = useState('');
  const [form, setForm] = useState<OpenForm>();
  const [journal, setJournal] = useState<File>();
  const [isStartingOver, setStartingOver] = useState(false);
  const [moves, setMoves] = useState(0);
  const [box, journalPicker] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const { player, channel } = shown.sitting;
  const drawer = useDrawer(shown);
  const scroller = useRef<HTMLElement>(null);

  async function play(move: PageAction, isSubmission: boolean = false): Promise<void> {
    setMoves((waiting) => waiting + 1);
    try {
      const opened = await table.play(move);
      if (opened || isSubmission) setForm(opened);
    } finally {
      setMoves((waiting) => waiting - 1);
    }
  }
  /** Plays a typed line, and says whether it was accepted. */
  async function send(typed: string, file?: File): Promise<boolean> {
    let isRefused = false;
    await play(async (game) => {
      const opened = await game.type(typed, file);
      isRefused = game.chat.posts.at(-1)?.refusedLine === typed;
      return opened;
    });
    return !isRefused;
  }
  // The actions are created once, because a new object would redraw every post on each keystroke.
  const actions = useMemo<PostActions>(
    () => ({
      tap(tap) {
        const at = Date.now();
        void play((game) => game.tap({ ...tap, at }));
      },
      paste(pasted) {
        setLine(pasted);
        box.current?.focus();
      },
      checkDice: () => journalPicker.current?.click(),
    }),
    [],
  );
  useLayoutEffect(() => {
    // The command box is not focused on a phone, where that would raise the keyboard over the game.
    if (matchMedia('(pointer: fine)').matches && !shown.isNew) box.current?.focus();
  }, []);
  useLayoutEffect(() => {
    // An opening drawer would cover the latest message, so the chat scrolls to keep that in view.
    if (drawer?.isOpen) scroller.current?.querySelector('article:last-child')?.scrollIntoView({ block: 'start' });
  }, [drawer?.isOpen]);

  return (
    <ACTIONS_CONTEXT.Provider value={actions}>
      <header>
        <a class="skip" href="#command">
          Skip to typing
        </a>
        <h1>Pedhétl</h1>
        <button type="button" onClick={actions.checkDice}>
          Check the dice
        </button>
        <button type="button" onClick={() => setStartingOver(true)}>
          Start over
        </button>
        <FilePicker input={journalPicker} onPick={setJournal} />
      </header>
      <Seats
        shown={shown}
        onMove={(move) => {
          setLine('');
          void play(move);
        }}
      />
      <main data-busy={moves > 0}>
        <div class="notices">
          <SavingNotice saving={shown.saving} table={table} />
          <UpdateNotice saving={shown.saving} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <section ref={scroller} class="scroller" aria-label={`#${channel}`} tabIndex={0}>
          {shown.isNew && <Welcome onSample={() => void play(playSample)} onEmpty={() => void play(playEmpty)} />}
          {!shown.isNew && shown.posts.length === 0 && <p class="welcome quiet">Nothing has been played here yet.</p>}
          <Posts key={`${player} ${channel}`} posts={shown.posts} />
        </section>
        {drawer && shown.dock && <Dock key={`dock ${player} ${channel}`} post={shown.dock} drawer={drawer} />}
        <CommandBox table={table} box={box} line={line} setLine={setLine} sitting={shown.sitting} onSend={send}>
          <Shortcuts hasPanel={shown.hasPanel} drawer={drawer} onSend={send} />
        </CommandBox>
      </main>
      {form && (
        <FormDialog
          form={form.form}
          known={{ players: shown.players, channels: shown.channels.filter((each) => each !== channel) }}
          refusal={form.refusal}
          onSubmit={(entries) => play((game) => game.submit(form, entries), true)}
          onClose={() => setForm(undefined)}
        />
      )}
      {journal && <CheckDialog file={journal} onAnother={actions.checkDice} onClose={() => setJournal(undefined)} />}
      {isStartingOver && <StartOverDialog table={table} onClose={() => setStartingOver(false)} />}
    </ACTIONS_CONTEXT.Provider>
  );
}
