// This file renders a reply's Markdown. Text only ever becomes text nodes, so users cannot inject HTML.

import type { ComponentChild, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type MarkdownSpan, spansOf } from '../../local/markdown.js';
import { forPage, unmarked } from '../../replies/kit/marks.js';
import { ACTIONS_CONTEXT } from './actions.js';
import { withDiceDrawn } from './dice.js';

const BLOCKS = { '> ': 'quote', '- ': 'item', '-# ': 'quiet' } as const;
/**
 * This pattern matches a quotation, a list item or a line of small print. Splitting on it leaves the paragraphs in
 * between.
 */
const BLOCK = /^(> .*(?:\n> .*)*|- .*|-# .*)\n?/m;
/** A line that starts in bold begins an entry or a character, and a gap before it makes a long list easier to scan. */
const NEW_PARAGRAPH = /\n(?=(?:✓ )?\*\*)/;
const ISOLATES = /[\u2068\u2069]/g;

/** Shows a command that a tap copies into the command box. */
export function Pasteable({ line }: { line: string }): JSX.Element {
  const { paste } = useContext(ACTIONS_CONTEXT);
  return (
    <button type="button" class="link" onClick={() => paste(unmarked(line).replace(ISOLATES, ''))}>
      <code>{line}</code>
    </button>
  );
}

/** Replaces a reply's link to this page with a button that opens the dice checker. */
function CheckHere(): JSX.Element {
  return (
    <button type="button" class="link" onClick={useContext(ACTIONS_CONTEXT).checkDice}>
      Choose a journal
    </button>
  );
}

function nodeOf(span: MarkdownSpan): ComponentChild {
  switch (span.kind) {
    case 'text':
      return withDiceDrawn(span.text);
    case 'code':
      return span.text.startsWith('/') ? <Pasteable line={span.text} /> : <code>{span.text}</code>;
    case 'bold':
      return <strong>{span.spans.map(nodeOf)}</strong>;
    case 'strike':
      return <s>{span.spans.map(nodeOf)}</s>;
    case 'link':
      return <CheckHere />;
    case 'heading':
    case 'mention':
      return <span class={span.kind}>{span.text}</span>;
  }
}

export function Markdown({ text }: { text: string }): JSX.Element {
  const blocks = forPage(text)
    .split(BLOCK)
    .flatMap((block) => block.split(NEW_PARAGRAPH))
    .filter(Boolean);
  return (
    <>
      {blocks.map((block) => {
        const [start = '', kind] = Object.entries(BLOCKS).find(([each]) => block.startsWith(each)) ?? [];
        const words = block.replace(new RegExp(`^${start}`, 'gm'), '');
        return <p class={kind}>{spansOf(words).map(nodeOf)}</p>;
      })}
    </>
  );
}
