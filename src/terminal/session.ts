import type { Seat } from '../game/tables/types.js';
import { Controls } from '../local/controls.js';
import { type Line, readLine, seatingTheGm } from '../local/line.js';
import { FIRST_CHANNEL, GM, nameOf, seatFor } from '../local/seats.js';
import { inPlainText } from '../replies/kit/plain.js';
import type { Form, Message, Reply } from '../replies/kit/reply.js';
import { inOrder } from '../replies/kit/reply.js';
import { gist } from '../replies/kit/text.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { RawValues, Request } from '../slash/dispatch/request.js';
import { Refusal } from '../text/refusal.js';
import { save, uploadAt } from './files.js';
import type { Renderer } from './render.js';

export interface Keyboard {
  /** Nothing, once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  print(text: string): void;
}

/** One sitting at the local table: who is in the seat, and where. */
export class Session {
  player: string = GM;
  channel: string = FIRST_CHANNEL;
  anyRefused: boolean = false;
  private readonly controls: Controls = new Controls();

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly nextRequest: () => string,
    private readonly keyboard: Keyboard,
    private readonly renderer: Renderer,
  ) {}

  /** Plays until the input ends or says quit. */
  async run(): Promise<void> {
    await this.dispatcher.answer(seatingTheGm(this.nextRequest()));
    for (;;) {
      const typed = await this.keyboard.ask(
        `${this.player}${this.channel === FIRST_CHANNEL ? '' : ` in #${this.channel}`}> `,
      );
      if (typed === undefined) return;
      try {
        const typist = { seat: seatFor(this.player, ''), upload: uploadAt };
        const line = readLine(typed, this.dispatcher.commands, this.controls, typist);
        if (line?.kind === 'quit') return;
        if (line) await this.play(line);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.anyRefused = true;
        this.keyboard.print(`${this.renderer.paint('red', '✗')} ${error.message}\n`);
      }
    }
  }

  private seat(): Seat {
    return seatFor(this.player, this.nextRequest(), this.channel);
  }

  private async play(line: Line): Promise<void> {
    switch (line.kind) {
      case 'as':
        this.player = line.player;
        return this.keyboard.print(this.renderer.paint('dim', `You are now ${this.player}.\n`));
      case 'in':
        this.channel = line.channel;
        return this.keyboard.print(this.renderer.paint('dim', `You are now in #${this.channel}.\n`));
      case 'press':
        return this.press(line.control.id, {}, line.choice);
      case 'command':
        return this.ask({ ...line, seat: this.seat() });
    }
  }

  private async press(id: string, values: RawValues, choice?: string): Promise<void> {
    await this.ask({ kind: 'press', seat: this.seat(), id, values, choice });
  }

  private async ask(request: Request): Promise<void> {
    const elsewhere: { channel: string; message: Message }[] = [];
    const post: Request['post'] = async ({ channel }, message, isPlain) =>
      elsewhere.push({ channel, message: isPlain ? inPlainText(message) : message }) > 0;
    await this.show(await this.dispatcher.answer({ ...request, post }));
    for (const { channel, message } of elsewhere) {
      this.keyboard.print(this.renderer.paint('dim', `In #${nameOf(channel)}:`));
      await this.show(message);
    }
  }

  private async show(reply: Reply): Promise<void> {
    if (reply.kind === 'form') await this.fillIn(reply);
    if (reply.kind !== 'message') return;
    const messages = inOrder(reply);
    this.controls.show(messages);
    for (const message of messages) {
      const { files = [], buttons = [] } = message;
      const lines = [
        ...this.renderer.message(message),
        ...files.map((file) => `Saved ${save(file)}`),
        ...(buttons.length > 0 ? [this.renderer.buttons(buttons, (button) => this.controls.numberOf(button))] : []),
      ];
      this.keyboard.print(`${lines.join('\n')}\n`);
    }
    this.anyRefused ||= messages.some(({ refused }) => refused);
  }

  private async fillIn({ id, title, fields }: Form): Promise<void> {
    this.keyboard.print(this.renderer.paint('bold', title));
    const values: Record<string, string> = {};
    for (const { name, label, hint, value, required } of fields) {
      if (hint) this.keyboard.print(this.renderer.paint('dim', `${label}: ${hint}`));
      const blank = value === undefined ? (required ? '' : ' (optional)') : ` (${gist(value, 30)})`;
      const answer = await this.keyboard.ask(`${label}${blank}: `);
      if (answer === undefined)
        throw new Refusal(`The input ended before ${label}, so the form was not sent. Give a line for each field.`);
      values[name] = answer.trim() === '' ? (value ?? answer) : answer;
    }
    await this.press(id, values);
  }
}
