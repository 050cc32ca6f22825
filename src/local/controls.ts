// This file tracks which buttons and menus can be used at the local table.

import type { MenuOption } from '../replies/kit/forms.js';
import { unmarked } from '../replies/kit/marks.js';
import type { Button, Menu, Message } from '../replies/kit/reply.js';
import { fold } from '../text/names.js';
import { quote, Refusal } from '../text/refusal.js';

const LABELS_REMEMBERED = 200;

/**
 * Says whether typed text names a button. "Again" names "Again · 88%", "-1 die" names "−1 die", and both "Undo #5" and
 * "Undo" name "Undo #5 Kor's cast". "#5" names "#5 Kor's cast", and "Deal" names "Deal 7 damage".
 */
function isCalled(label: string, typed: string): boolean {
  const key = (text: string): string =>
    fold(unmarked(text))
      .replace(/[−–]/g, '-')
      .replace(/\.\.\.$/, '');
  const head = label.replace(/ · (level \d+|[\d,]+ points?|[<>]?\d+%|no dice|[+−]?\d+ dic?e)/g, '');
  const names = [
    label,
    head,
    ...(label.match(/^((Undo) #\d+)/)?.slice(1) ?? []),
    label.replace(/^(#\d+) .*/, '$1'),
    label.replace(/^Deal .*/, 'Deal'),
  ];
  return names.some((name) => key(typed) === key(name)) || key(`level ${typed}`) === key(head);
}

export function enabledButtons({ buttons = [] }: Pick<Message, 'buttons'>): Button[] {
  return buttons.filter(({ disabled }) => !disabled);
}

export class Controls {
  /**
   * These buttons wait for an answer. They keep their numbers until another reply brings such buttons, however many
   * casts come between.
   */
  private waiting: readonly Button[] = [];
  private shortcuts: readonly Button[] = [];
  /**
   * These are the shortcut buttons of earlier replies, newest first. They can still be pressed by typing their labels.
   */
  private earlier: readonly Button[] = [];
  private menus: readonly Menu[] = [];
  /** These are the latest reply's buttons. A typed label is matched against them first. */
  private latest: readonly Button[] = [];

  get numbered(): Button[] {
    return [...this.waiting, ...this.shortcuts];
  }

  numberOf(button: Button): number {
    return this.numbered.indexOf(button) + 1;
  }

  /** Records the buttons and menus of a reply and its follow-ups, so that they can be used. */
  show(messages: readonly Message[]): void {
    // After a pick, the result's buttons come before those of the redrawn menu.
    const buttons = messages
      .toSorted((a, b) => Number(a.replaces === true) - Number(b.replaces === true))
      .flatMap(enabledButtons);
    const menus = messages.flatMap((message) => message.menus ?? []);
    const [waiting, shortcuts] = [
      buttons.filter(({ shortcut }) => !shortcut),
      buttons.filter(({ shortcut }) => shortcut),
    ];
    if (waiting.length > 0 || (messages[0]?.replaces && shortcuts.length === 0)) this.waiting = waiting;
    if (buttons.length > 0 || messages[0]?.replaces) this.shortcuts = shortcuts;
    this.earlier = [...shortcuts, ...this.earlier].slice(0, LABELS_REMEMBERED);
    if (menus.length > 0) this.menus = menus;
    this.latest = buttons;
  }

  button(typed: string): Button {
    const { numbered, earlier } = this;
    const button = /^\d+$/.test(fold(typed))
      ? numbered[Number(fold(typed)) - 1]
      : [...this.latest, ...numbered, ...earlier].find(({ label }) => isCalled(label, typed));
    if (button) return button;
    if (numbered.length === 0) throw new Refusal('There is no button to press. A reply that has some numbers them.');
    throw new Refusal(
      `There is no such button. Choose from ${numbered.map(({ label }, index) => `[press ${index + 1}: ${unmarked(label)}]`).join('  ')}`,
    );
  }

  /**
   * Finds the menu option that was typed, such as "Level 5". If two menus have the option, the menu is named first:
   * "Cast a spell: More".
   */
  choice(typed: string): { menu: Menu; option: MenuOption } {
    if (this.menus.length === 0)
      throw new Refusal('There is no menu to pick from. A bare /cast opens your sheet, which has some.');
    const titleOf = (menu: Menu): string => unmarked(menu.placeholder).replace(/:.*/, '');
    const [, title = '', rest = ''] = typed.match(/^([^:]*):(.*)$/) ?? [];
    const [found, another] = this.menus.flatMap((menu) => {
      const wanted = fold(title) === fold(titleOf(menu)) ? rest : typed;
      return menu.options.filter(({ label }) => isCalled(label, wanted)).map((option) => ({ menu, option }));
    });
    if (found && !another) return found;
    if (found) throw new Refusal(`Several menus have that. Say which, as in: pick ${titleOf(found.menu)}: ${typed}`);
    throw new Refusal(`No menu has ${quote(typed)}. Type pick and then an option’s name, as the menu shows it.`);
  }
}
