// A message → lines of text, in colour on a terminal.
import type { Button, Embed, Message } from '../replies/kit/reply.js';
import { nameOf } from './seats.js';

const CODES = { bold: [1, 22], dim: [2, 22], strike: [9, 29], code: [36, 39], red: [31, 39] } as const;
// The few kinds of Markdown that replies use. Users' own marks arrive escaped, and come out as typed.
const MARKDOWN = /\\(.)|`([^`]*)`|\*\*((?:\\.|[^\\])*?)\*\*|~~((?:\\.|[^\\])*?)~~|<@([^>]+)>|<#[^>]+>/g;

export class Renderer {
  constructor(private readonly inColour: boolean) {}

  paint(style: keyof typeof CODES, text: string): string {
    const [on, off] = CODES[style];
    return this.inColour ? `\x1b[${on}m${text}\x1b[${off}m` : text;
  }

  message(message: Message): string[] {
    const { text, embed, picture, refused } = message;
    const lines = text ? this.markdown(text).split('\n') : [];
    return [
      ...(message.private && !refused ? [this.paint('dim', '(private)')] : []),
      ...lines.map((line, index) => (refused && index === 0 ? `${this.paint('red', '✗')} ${line}` : line)),
      ...(embed ? this.embed(embed, picture?.lines() ?? []) : []),
    ];
  }

  buttons(buttons: readonly Button[], firstNumber: number): string {
    return buttons
      .map(({ label }, index) => `[${this.paint('code', `press ${firstNumber + index}`)}: ${label}]`)
      .join('  ');
  }

  private markdown(text: string): string {
    return text.replace(
      MARKDOWN,
      (_, escaped?: string, code?: string, bold?: string, struck?: string, user?: string) => {
        if (escaped !== undefined) return escaped;
        if (code !== undefined) return this.paint('code', code);
        if (bold !== undefined) return this.paint('bold', this.markdown(bold));
        if (struck !== undefined) return this.paint('strike', this.markdown(struck));
        return user === undefined ? 'the local table' : `@${nameOf(user)}`;
      },
    );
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
