// This file turns a message into lines of text, in colour if the output is a terminal.

import { styleText } from 'node:util';
import { type MarkdownSpan, spansOf } from '../local/markdown.js';
import { unmarked } from '../replies/kit/marks.js';
import type { Button, Embed, Menu, Message } from '../replies/kit/reply.js';

const STYLES = { bold: 'bold', dim: 'dim', strike: 'strikethrough', code: 'cyan', red: 'red' } as const;
const MENU_WIDTH = 100;

export class TerminalRenderer {
  constructor(private readonly inColour: boolean) {}

  paint(style: keyof typeof STYLES, text: string): string {
    return this.inColour ? styleText(STYLES[style], text, { validateStream: false }) : text;
  }

  message(message: Message): string[] {
    const { text, embed, picture, refused } = message;
    const lines = text ? this.markdown(text).split('\n') : [];
    return [
      ...(message.private && !refused ? [this.paint('dim', '(private)')] : []),
      ...lines.map((line, index) => (refused && index === 0 ? `${this.paint('red', '✗')} ${line}` : line)),
      ...(embed ? this.embed(embed, picture?.lines() ?? []) : []),
      ...(message.menus ?? []).flatMap((menu) => this.menu(menu)),
    ].map(unmarked);
  }

  private menu({ placeholder, options }: Menu): string[] {
    const lines: string[] = [];
    for (const option of options) {
      const label = option.description ? `${option.label} (${option.description})` : option.label;
      const last = lines.at(-1);
      if (last && last.length + label.length < MENU_WIDTH) lines[lines.length - 1] = `${last}  |  ${label}`;
      else lines.push(`  ${label}`);
    }
    return [`[${this.paint('code', 'pick')}: ${placeholder}]`, ...lines];
  }

  buttons(buttons: readonly Button[], numberOf: (button: Button) => number): string {
    return buttons
      .map((button) => `[${this.paint('code', `press ${numberOf(button)}`)}: ${unmarked(button.label)}]`)
      .join('  ');
  }

  private markdown(text: string): string {
    return this.spans(spansOf(text));
  }

  private spans(spans: readonly MarkdownSpan[]): string {
    const painted = spans.map((span) => {
      if ('spans' in span) return this.paint(span.kind, this.spans(span.spans));
      if (span.kind === 'code') return this.paint('code', span.text);
      return span.kind === 'heading' ? this.paint('red', span.text) : span.text;
    });
    return painted.join('');
  }

  private embed(
    { author, title, description, color = 0x808080, fields = [], footer }: Embed,
    chart: string[],
  ): string[] {
    const width = Math.max(0, ...fields.map(({ name }) => name.length)) + 3;
    const lines = [
      ...(author ? [author] : []),
      ...(title ? [this.paint('bold', this.markdown(title))] : []),
      ...(description ? this.markdown(description).split('\n') : []),
      ...fields.flatMap(({ name, value }) =>
        this.markdown(value)
          .split('\n')
          .map((line, index) => this.paint('bold', (index === 0 ? name : '').padEnd(width)) + line),
      ),
      ...(chart.length > 0 ? ['', ...chart, ''] : []),
      ...(footer?.split('\n').map((line) => this.paint('dim', line)) ?? []),
    ];
    const edge = `\x1b[38;2;${color >> 16};${(color >> 8) & 255};${color & 255}m▌\x1b[39m `;
    return this.inColour ? lines.map((line) => edge + line) : lines;
  }
}
