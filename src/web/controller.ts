// This file runs the page's game one move at a time, and saves each move before showing it.

import pLimit, { type LimitFunction } from 'p-limit';
import type { SqlJsStatic } from 'sql.js';
import { randomSource } from '../local/chance.js';
import { FIRST_SITTING } from '../local/session.js';
import type { Suggestions } from '../local/suggest.js';
import type { Attachment } from '../replies/kit/reply.js';
import { NEW_CHAT } from './chat.js';
import type { Keepsake } from './keepsakes.js';
import type { SeatView } from './local-game.js';
import { LocalGame, type OpenForm } from './local-game.js';
import { Saves } from './saves.js';
import { PageDatabase } from './sqlite.js';
import type { SavedGame } from './storage.js';
import { TabSeat } from './tab-seat.js';

/** Says whether the game is saved in the browser, or why it is not. An `unreadable` save is never overwritten. */
export type SaveState = 'saved' | 'seeded' | 'refused' | 'full' | 'overtaken' | 'unreadable';

/** The state that the page draws. */
export interface PageState extends SeatView {
  readonly saving: SaveState;
}

export type PageAction = (game: LocalGame) => Promise<OpenForm | undefined> | undefined;

function whyUnsaved(error: unknown): SaveState {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused';
}

export class PageController {
  onShow: (shown: PageState) => void = () => {};
  private game: LocalGame | undefined;
  private saving: SaveState;
  private readonly saves: Saves | undefined;
  private readonly tabSeat: TabSeat = new TabSeat();
  private readonly inTurn: LimitFunction = pLimit(1);

  /** If a `seed` is given, the dice are repeatable and nothing is loaded or saved. */
  constructor(
    private readonly sqlite: SqlJsStatic,
    private readonly seed?: string,
  ) {
    this.saving = seed === undefined ? 'saved' : 'seeded';
    this.saves = seed === undefined ? new Saves(() => void this.catchUp()) : undefined;
  }

  /** Loads and shows the saved game, unless this tab has moves that could not be saved. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.game || this.saving === 'saved') this.show(await this.load());
    });
  }

  /** Makes a move, saves it and shows it. Returns the form that the move opens, if any. */
  play(move: PageAction): Promise<OpenForm | undefined> {
    return this.inTurn(async () => {
      // If another tab saved first, this move has not been shown yet, so it is made again on that tab's game.
      for (let game = this.game ?? (await this.load()); ; game = await this.load()) {
        const form = await move(game);
        await game.settle();
        if (!(await this.save(game))) continue;
        this.show(game);
        return form;
      }
    });
  }

  startOver(): Promise<void> {
    return this.inTurn(async () => {
      if (this.saves) this.saving = await this.saves.erase().then((): SaveState => 'saved', whyUnsaved);
      this.tabSeat.remember(FIRST_SITTING);
      this.show(await this.open());
    });
  }

  async suggest(line: string, file?: File): Promise<Suggestions | undefined> {
    return this.game?.suggest(line, file);
  }

  keepsakes(kind: Keepsake): Promise<readonly Attachment[]> {
    return this.inTurn(async () => this.game?.keepsakes(kind) ?? []);
  }

  private async open(saved?: SavedGame): Promise<LocalGame> {
    const game = new LocalGame(
      new PageDatabase(this.sqlite, saved?.database),
      saved?.chat ?? NEW_CHAT,
      randomSource(this.seed),
    );
    if (!saved) await game.seatTheGm();
    game.sit(this.tabSeat.seatIn(game.chat));
    await game.settle();
    this.game?.close();
    this.game = game;
    return game;
  }

  private async load(): Promise<LocalGame> {
    let saved: SavedGame | undefined;
    try {
      saved = await this.saves?.load();
      return await this.open(saved);
    } catch (error) {
      console.warn(error);
      this.saving = saved ? 'unreadable' : whyUnsaved(error);
      return this.game ?? this.open();
    }
  }

  /**
   * Saves the game. Returns false if another tab saved first and this one can load that game without losing anything
   * that it has shown.
   */
  private async save(game: LocalGame): Promise<boolean> {
    if (!this.saves || this.saving === 'unreadable') return true;
    try {
      const isSaved = await this.saves.save(game.toSave());
      if (!isSaved && this.saving === 'saved') return false;
      this.saving = isSaved ? 'saved' : 'overtaken';
    } catch (error) {
      this.saving = whyUnsaved(error);
    }
    return true;
  }

  private show(game: LocalGame): void {
    this.tabSeat.remember(game.chat.sitting);
    this.onShow({ ...game.view(), saving: this.saving });
  }
}
