import { createContext } from 'preact';
import type { Tap } from '../local-game.js';

/** What can be done from inside a post. */
export interface Actions {
  tap(tap: Tap): void;
  /** Puts a line in the command box, to be changed or sent. */
  paste(line: string): void;
  checkDice(): void;
}

export const ACTIONS = createContext<Actions>({ tap() {}, paste() {}, checkDice() {} });
