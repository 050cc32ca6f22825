// This file parses the few kinds of Markdown that replies use. Markdown in users' text arrives escaped, and comes out
// as they typed it.

import { nameOf } from './seats.js';

export type MarkdownSpan =
  | { readonly kind: 'text' | 'code' | 'heading' | 'mention' | 'link'; readonly text: string }
  | { readonly kind: 'bold' | 'strike'; readonly spans: readonly MarkdownSpan[] };

const MARKDOWN =
  /\\(.)|`([^`]*)`|\*\*((?:\\.|[^\\])*?)\*\*|~~((?:\\.|[^\\])*?)~~|^## (.*)|<(https?:[^>]+)>|<t:(\d+):d>|<[@#][^>]+>/gm;

const DATE: Intl.DateTimeFormatOptions = { dateStyle: 'medium' };

function withNames(text: string): string {
  return text.replace(/<([@#])([^>]+)>/g, (tag, sign: string, id: string) => {
    const name = nameOf(id);
    if (name === undefined) return tag;
    return sign + (sign === '@' ? name.replace(/^./u, (first) => first.toUpperCase()) : name);
  });
}

function spanOf([whole, escaped, code, bold, struck, heading, link, seconds]: RegExpExecArray): MarkdownSpan {
  if (escaped !== undefined) return { kind: 'text', text: escaped };
  if (code !== undefined) return { kind: 'code', text: withNames(code) };
  if (bold !== undefined) return { kind: 'bold', spans: spansOf(bold) };
  if (struck !== undefined) return { kind: 'strike', spans: spansOf(struck) };
  if (link !== undefined) return { kind: 'link', text: link };
  if (seconds !== undefined)
    return { kind: 'text', text: new Date(Number(seconds) * 1000).toLocaleDateString(undefined, DATE) };
  return heading === undefined ? { kind: 'mention', text: withNames(whole) } : { kind: 'heading', text: heading };
}

export function spansOf(markdown: string): MarkdownSpan[] {
  const spans: MarkdownSpan[] = [];
  let end = 0;
  for (const match of markdown.matchAll(MARKDOWN)) {
    spans.push({ kind: 'text', text: markdown.slice(end, match.index) }, spanOf(match));
    end = match.index + match[0].length;
  }
  return [...spans, { kind: 'text', text: markdown.slice(end) }];
}
