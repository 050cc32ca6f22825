import { createContext } from 'preact';
import type { PageTap } from '../local-game.js';

/** The actions that a post's buttons and links can take. */
export interface PostActions {
  tap(tap: PageTap): void;
  /** Puts a line in the command box, to be changed or sent. */
  paste(line: string): void;
  checkDice(): void;
}

export const ACTIONS_CONTEXT = createContext<PostActions>({ tap() {}, paste() {}, checkDice() {} });
