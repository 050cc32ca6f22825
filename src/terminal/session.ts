import type { Seat } from '../game/table/types.js';
import type { Form, Message, Reply } from '../replies/kit/reply.js';
import { inOrder } from '../replies/kit/reply.js';
import { gist } from '../replies/kit/text.js';
import type { Dispatcher } from '../slash/dispatch.js';
import type { RawValues } from '../slash/request.js';
import { cleanLine, fold } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { Controls } from './controls.js';
import { save } from './files.js';
import { readLine } from './parse.js';
import type { Renderer } from './render.js';
import { FIRST_CHANNEL, GM, nameOf, personNamed, placeNamed, seatFor } from './seats.js';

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
    // Refused, harmlessly, in every sitting but the first.
    await this.dispatcher.answer({
      kind: 'command',
      seat: this.seat(),
      name: 'gm add',
      values: { who: personNamed(GM) },
    });
    for (;;) {
      const typed = await this.keyboard.ask(
        `${this.player}${this.channel === FIRST_CHANNEL ? '' : ` in #${this.channel}`}> `,
      );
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
    return seatFor(this.player, this.nextRequest(), this.channel);
  }

  private async play(line: string): Promise<void> {
    const [, verb = '', object = ''] = line.match(/^\/?(as|in|press|pick)(?: (.*))?$/i) ?? [];
    if (fold(verb) === 'as') return this.sitAs(object);
    if (fold(verb) === 'in') return this.moveTo(object);
    if (fold(verb) === 'press') return this.press(this.controls.button(object).id, {});
    if (fold(verb) === 'pick') {
      const { menu, option } = this.controls.choice(object);
      return this.press(menu.id, {}, option.value);
    }
    const { command, values } = readLine(this.dispatcher.commands, line, seatFor(this.player, ''));
    await this.show(await this.dispatcher.answer({ kind: 'command', seat: this.seat(), name: command.name, values }));
  }

  private moveTo(typed: string): void {
    const name = nameOf(placeNamed(typed, false).channel) ?? FIRST_CHANNEL;
    this.channel = name;
    this.keyboard.print(this.renderer.paint('dim', `You are now in #${name}.\n`));
  }

  private sitAs(typed: string): void {
    const name = typed.replace(/^@/, '');
    if (fold(name) === '') throw new Refusal('Say whose seat to take: as Sam, or as GM.');
    this.player = seatFor(name, '').name;
    this.keyboard.print(this.renderer.paint('dim', `You are now ${this.player}.\n`));
  }

  private async press(id: string, values: RawValues, choice?: string): Promise<void> {
    const post = async (channel: string, message: Message): Promise<boolean> => {
      this.keyboard.print(this.renderer.paint('dim', `In #${nameOf(channel)}:`));
      await this.show(message);
      return true;
    };
    await this.show(await this.dispatcher.answer({ kind: 'press', seat: this.seat(), id, values, choice, post }));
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
