import { Controls, enabledButtons } from '../local/controls.js';
import { FIRST_CHANNEL, nameOf } from '../local/seats.js';
import type { RequestAndReply, Sitting } from '../local/session.js';
import { FIRST_SITTING, type LocalSession, seatAt } from '../local/session.js';
import type { Form } from '../replies/kit/forms.js';
import type { Reply } from '../replies/kit/reply.js';
import { withFollowUps } from '../replies/kit/reply.js';
import { Refusal } from '../text/refusal.js';
import { saveAttachment, uploadAt } from './files.js';
import { askFields } from './forms.js';
import type { Keyboard } from './keyboard.js';
import type { TerminalRenderer } from './render.js';

/** Prompts for lines, and prints what the local session makes of them. */
export class Prompt {
  sitting: Sitting = FIRST_SITTING;
  anyRefused: boolean = false;
  private readonly controls: Controls = new Controls();
  /** A line that ended a form early, and is to be played next. */
  private nextLine: string | undefined;

  constructor(
    private readonly session: LocalSession,
    private readonly keyboard: Keyboard,
    private readonly renderer: TerminalRenderer,
  ) {}

  /**
   * Plays until the input ends or says quit. A person at a new table is offered its choice of rules. A script is not,
   * because those buttons would renumber its own.
   */
  async run(isPerson: boolean): Promise<void> {
    const { reply } = await this.session.seatTheGm();
    if (isPerson && reply.kind === 'message' && !reply.refused) await this.show(reply);
    for (;;) {
      const { player, channel } = this.sitting;
      const typed =
        this.nextLine ?? (await this.keyboard.ask(`${player}${channel === FIRST_CHANNEL ? '' : ` in #${channel}`}> `));
      this.nextLine = undefined;
      if (typed === undefined) return;
      try {
        const outcome = await this.session.type(this.sitting, typed, { controls: this.controls, upload: uploadAt });
        if (outcome.kind === 'quit') return;
        if (outcome.kind === 'unread') throw outcome.refusal;
        if (outcome.kind === 'moved') this.move(outcome.to);
        if (outcome.kind === 'answered') await this.showExchange(outcome);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.anyRefused = true;
        this.keyboard.print(`${this.renderer.paint('red', '✗')} ${error.message}\n`);
      }
    }
  }

  private move(to: Partial<Sitting>): void {
    this.sitting = { ...this.sitting, ...to };
    this.keyboard.print(this.renderer.paint('dim', `You are now ${to.player ?? `in #${to.channel}`}.\n`));
  }

  private async showExchange({ reply, elsewhere }: RequestAndReply): Promise<void> {
    await this.show(reply);
    for (const { place, message } of elsewhere) {
      this.keyboard.print(this.renderer.paint('dim', `In #${nameOf(place.channel)}:`));
      await this.show(message);
    }
  }

  private async show(reply: Reply): Promise<void> {
    if (reply.kind === 'form') await this.fillIn(reply);
    if (reply.kind !== 'message') return;
    const messages = withFollowUps(reply);
    this.controls.show(messages);
    for (const message of messages) {
      const [files, buttons] = [message.files ?? [], enabledButtons(message)];
      const lines = [
        ...this.renderer.message(message),
        ...files.map((file) => `Saved ${saveAttachment(file)}`),
        ...(buttons.length > 0 ? [this.renderer.buttons(buttons, (button) => this.controls.numberOf(button))] : []),
      ];
      this.keyboard.print(`${lines.join('\n')}\n`);
    }
    this.anyRefused ||= messages.some(({ refused }) => refused);
  }

  private async fillIn(form: Form): Promise<void> {
    const typist = { seat: seatAt(this.sitting), upload: uploadAt };
    const { values, nextLine } = await askFields(form, this.keyboard, this.renderer, typist);
    this.nextLine = nextLine;
    await this.showExchange(await this.session.press(this.sitting, { id: form.id, values }));
  }
}
