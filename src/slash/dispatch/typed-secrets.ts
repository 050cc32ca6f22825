// Discord shows everyone the options of a command whose reply is public. So a command that names a secret is answered
// privately, and its public reply follows as a separate message.

import type { Game } from '../../game/game.js';
import type { NameStatus } from '../../game/tables/typed-names.js';
import { DatabaseUnavailable } from '../../game/transactions.js';
import { behindPrivateReply } from '../../replies/kit/audience.js';
import type { Reply } from '../../replies/kit/reply.js';
import { cleanLine } from '../../text/names.js';
import type { DeferredReply } from '../jobs/job-runner.js';
import type { Request } from './request.js';

/** These options can name a character. When some other option holds a secret, the reply sets `hidesOptions`. */
const NAMING_OPTIONS = ['character', 'name'];

export class TypedSecrets {
  private readonly names: readonly string[];
  private before: readonly NameStatus[] = [];

  constructor(
    private readonly game: Game,
    private readonly request: Request,
  ) {
    const values = request.kind === 'command' ? NAMING_OPTIONS.map((option) => request.values[option]) : [];
    this.names = values.flatMap((value) => (typeof value === 'string' ? cleanLine(value.slice(0, 200)) : []));
  }

  /** Call this just before the command runs, since the command may delete or rename what it names. */
  lookBefore(): void {
    if (this.names.length > 0) this.before = this.game.statusOfNames(this.request.seat, this.names);
  }

  /** Puts a private reply in front of a public one, if the public one would show a secret that was typed. */
  cover(reply: Reply | DeferredReply): Reply | DeferredReply {
    if (this.request.kind !== 'command' || reply.kind === 'form' || reply.kind === 'choices' || reply.private)
      return reply;
    if (!(reply.kind === 'message' && reply.hidesOptions) && !this.namesSecret()) return reply;
    if (reply.kind === 'message') return behindPrivateReply(reply);
    return { ...reply, private: true, finish: async () => behindPrivateReply(await reply.finish()) };
  }

  /**
   * Says whether the command's options name a secret. A name that the command itself made public, as `secret:false`
   * does, is not one.
   */
  private namesSecret(): boolean {
    // Only the `name` option can introduce a secret name that did not exist before the command ran.
    if (!this.before.includes('secret') && this.request.values.name === undefined) return false;
    try {
      const after = this.game.statusOfNames(this.request.seat, this.names);
      return after.some(
        (status, index) => status === 'secret' || (status === 'unused' && this.before[index] === 'secret'),
      );
    } catch (error) {
      if (error instanceof DatabaseUnavailable) return true;
      throw error;
    }
  }
}
