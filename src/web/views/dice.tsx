// Draws the dice in a reply's text. Each die keeps its figure as text, for screen readers and for copying.

import type { ComponentChild } from 'preact';
import { splitAtDice } from '../../replies/kit/marks.js';

export function withDiceDrawn(marked: string): ComponentChild[] {
  const parts = splitAtDice(marked);
  // A comma goes inside the element of the die before it, or a line could start with that comma.
  const hasComma = (index: number): boolean =>
    parts[index]?.kind === 'number' && parts[index + 1]?.text.startsWith(',') === true;
  return parts.map(({ kind, text }, at) => {
    if (!kind) return hasComma(at - 1) ? text.slice(1) : text;
    if (kind === 'number')
      return (
        <span class="unbroken">
          <span class="die number">{text}</span>
          {hasComma(at) && ','}
        </span>
      );
    const faces = text.match(/\d/g) ?? [];
    return (
      <span class={`dice ${kind}`}>
        {faces.map((face, index) => [
          index > 0 && ' ',
          <span class="die" data-face={face}>
            {face}
          </span>,
        ])}
      </span>
    );
  });
}
