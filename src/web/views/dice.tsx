// Draws the dice in a reply's text. Each die keeps its figure as text, for screen readers and for copying.

import type { ComponentChild } from 'preact';
import { splitAtDice } from '../../replies/kit/marks.js';

export function withDiceDrawn(marked: string): ComponentChild[] {
  return splitAtDice(marked).map(({ kind, text }) => {
    if (!kind) return text;
    if (kind === 'number') return <span class="die number">{text}</span>;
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
