// Remembers which seat this tab is in, so that a player's tab never falls into another's seat and shows their secrets.

import { FIRST_CHANNEL } from '../local/seats.js';
import type { Sitting } from '../local/session.js';
import { type Chat, firstPlayer, isSamePlayer } from './chat.js';

/** A tab takes this seat when its own has been removed and only the GM's is left. */
const GUEST = 'Player';

export class TabSeat {
  /** The seat is copied to the history state, because that survives a reload and works when storage is refused. */
  private sitting: Sitting | undefined = history.state?.player ? history.state : undefined;

  constructor() {
    // Following a link within the page makes a new history entry, which starts with no state.
    addEventListener('popstate', () => this.writeToHistory());
  }

  remember(sitting: Sitting): void {
    this.sitting = sitting;
    this.writeToHistory();
  }

  /** Returns the seat that this tab takes in a chat that has just been loaded. A new tab takes the one last used. */
  seatIn(chat: Chat): Sitting {
    const { sitting = chat.sitting } = this;
    if (chat.players.some((player) => isSamePlayer(player, sitting.player))) return sitting;
    return { player: firstPlayer(chat.players) ?? GUEST, channel: FIRST_CHANNEL };
  }

  private writeToHistory(): void {
    if (JSON.stringify(history.state) !== JSON.stringify(this.sitting)) history.replaceState(this.sitting, '');
  }
}
