import { createContext } from 'preact';
import type { PageTap } from '../local-game.js';

/** What can be done from inside a post. */
export interface Actions {
  tap(tap: PageTap): void;
  /** Puts a line in the command box, to be changed or sent. */
  paste(line: string): void;
  checkDice(): void;
}

export const ACTIONS_CONTEXT = createContext<Actions>({ tap() {}, paste() {}, checkDice() {} });
