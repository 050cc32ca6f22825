import type { Button } from './reply.js';

/** Old messages keep their buttons for good, so a name and the order of its state never change. */
export type ButtonName =
  | 'stats'
  | 'stats-form'
  | 'ask'
  | 'view'
  | 'reveal'
  | 'undo'
  | 'changes'
  | 'end'
  | 'forget'
  | 'cancel'
  | 'save'
  | 'save-form'
  | 'approve'
  | 'decline'
  | 'review'
  | 'status'
  | 'history'
  | 'scenarios'
  | 'characters'
  | 'gms'
  | 'spells';

export type ButtonId = readonly [name: ButtonName, ...state: (string | number | boolean)[]];

export function customId(id: ButtonId): string {
  return id.join(':');
}

export function button(label: string, id: ButtonId, style: Button['style'] = 'plain'): Button {
  return { id: customId(id), label, style };
}
