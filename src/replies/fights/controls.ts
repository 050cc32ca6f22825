import { ENTRY, FLAG, shortcutControl } from '../kit/control.js';

export const NEXT_ROUND = shortcutControl('next-round', {});
export const DEAL = shortcutControl('deal', { entry: ENTRY, private: FLAG, opened: FLAG });
