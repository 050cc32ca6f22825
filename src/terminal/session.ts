import type { Seat } from '../game/types.js';
import type { Button, Form, Message, Reply } from '../replies/kit/reply.js';
import type { Dispatcher } from '../slash/dispatch.js';
import type { RawValues } from '../slash/request.js';
import { cleanLine, fold } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { save } from './files.js';
import { readLine } from './parse.js';
import type { Renderer } from './render.js';
import { GM, personNamed, seatFor } from './seats.js';

export interface Keyboard {
  /** Nothing, once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  print(text: string): void;
}

/** One sitting at the local table: who is in the seat, and which buttons are on show. */
export class Session {
  player: string = GM;
  anyRefused: boolean = false;
  private buttons: readonly Button[] = [];

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly nextRequest: () => string,
    private readonly keyboard: Keyboard,
    private readonly renderer: Renderer,
  ) {}

  /** Plays until the input ends or says quit. */
  async run(): Promise<void> {
    // Refused, harmlessly, in every sitting but the first.
    await this.dispatcher.answer({
      kind: 'command',
      seat: this.seat(),
      name: 'gm add',
      values: { who: personNamed(GM) },
    });
    for (;;) {
      const typed = await this.keyboard.ask(`${this.player}> `);
      const line = cleanLine(typed ?? '');
      if (typed === undefined || /^\/?(quit|exit)$/i.test(line)) return;
      try {
        if (line !== '' && !line.startsWith('#')) await this.play(line);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.anyRefused = true;
        this.keyboard.print(`${this.renderer.paint('red', '✗')} ${error.message}\n`);
      }
    }
  }

  private seat(): Seat {
    return seatFor(this.player, this.nextRequest());
  }

  private async play(line: string): Promise<void> {
    const [, verb = '', object = ''] = line.match(/^\/?(as|press)(?: (.*))?$/i) ?? [];
    if (fold(verb) === 'as') return this.sitAs(object);
    if (fold(verb) === 'press') return this.press(this.buttonCalled(object).id, {});
    const { command, values } = readLine(this.dispatcher.commands, line);
    await this.show(await this.dispatcher.answer({ kind: 'command', seat: this.seat(), name: command.name, values }));
  }

  private sitAs(typed: string): void {
    const name = typed.replace(/^@/, '');
    if (fold(name) === '') throw new Refusal('Say whose seat to take: as Sam, or as GM.');
    this.player = seatFor(name, '').name;
    this.keyboard.print(this.renderer.paint('dim', `You are now ${this.player}.\n`));
  }

  private buttonCalled(typed: string): Button {
    const button = this.buttons.find(({ label }, index) => [String(index + 1), fold(label)].includes(fold(typed)));
    if (button) return button;
    if (this.buttons.length === 0)
      throw new Refusal('There is no button to press. A reply that has some numbers them.');
    throw new Refusal(`There is no such button. Choose from ${this.renderer.buttons(this.buttons, 1)}`);
  }

  private async press(id: string, values: RawValues): Promise<void> {
    await this.show(await this.dispatcher.answer({ kind: 'press', seat: this.seat(), id, values }));
  }

  private async show(reply: Reply): Promise<void> {
    if (reply.kind === 'form') await this.fillIn(reply);
    if (reply.kind !== 'message') return;
    const buttons: Button[] = [];
    for (let message: Message | undefined = reply; message; message = message.followUp) {
      const own = message.buttons ?? [];
      const lines = [
        ...this.renderer.message(message),
        ...(message.files ?? []).map((file) => `Saved ${save(file)}`),
        ...(own.length > 0 ? [this.renderer.buttons(own, buttons.length + 1)] : []),
      ];
      this.keyboard.print(`${lines.join('\n')}\n`);
      buttons.push(...own);
    }
    if (buttons.length > 0 || reply.replaces) this.buttons = buttons;
    this.anyRefused ||= reply.refused === true;
  }

  private async fillIn({ id, title, fields }: Form): Promise<void> {
    this.keyboard.print(this.renderer.paint('bold', title));
    const values: Record<string, string> = {};
    for (const { name, label, required } of fields) {
      const answer = await this.keyboard.ask(`${label}${required ? '' : ' (optional)'}: `);
      if (answer === undefined)
        throw new Refusal(`The input ended before ${label}, so the form was not sent. Give a line for each field.`);
      values[name] = answer;
    }
    await this.press(id, values);
  }
}
