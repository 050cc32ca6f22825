import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { ListFaults } from '../formats/spell-list/faults.js';
import { type Game, Repeated, Unavailable } from '../game/game.js';
import { NobodyDrained } from '../game/play/rest.js';
import { GmOnly } from '../game/table/gms.js';
import type { Seat } from '../game/types.js';
import { choicesReply } from '../replies/kit/choices.js';
import { apologyReply, gmOnlyReply, refusalReply, tryAgainReply } from '../replies/kit/refusals.js';
import type { Message, Reply } from '../replies/kit/reply.js';
import { repeatedReply } from '../replies/play/changes.js';
import { faultsReply } from '../replies/spells/files.js';
import { cleanLine, fold } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { batching } from './batch.js';
import { type Command, type CommandList, flatten } from './command.js';
import { patiently } from './patience.js';
import type { Request } from './request.js';

export interface Dispatcher {
  readonly commands: readonly Command[];
  defers(request: Request): boolean;
  /** Never rejects: every fault becomes a reply. */
  answer(request: Request): Promise<Reply>;
}

const DISPLAY_NAME_LENGTH = 32;
// When two processes share a database, the one that acted has the fuller reply, so it gets a head start.
const HEAD_START_MS = 150;

function tidy(seat: Seat): Seat {
  const name = Array.from(cleanLine(seat.name)).slice(0, DISPLAY_NAME_LENGTH).join('').trim();
  return { ...seat, name: fold(name) === '' ? 'Player' : name };
}

export function createDispatcher(list: CommandList, game: Game, log: Logger): Dispatcher {
  const commands = flatten(list);
  const byName = new Map(commands.map((command) => [command.name, command]));
  const buttons = new Map(
    commands.flatMap((command) => command.buttons).map((button) => [String(button.name), button]),
  );

  const inBatch = batching(game);

  function defers(request: Request): boolean {
    return request.kind === 'command' && byName.get(request.name)?.defers === true;
  }

  function run(request: Request, seat: Seat): Reply | Promise<Reply> {
    const { values } = request;
    if (request.kind === 'press') {
      const [name = '', ...state] = request.id.split(':');
      const button = buttons.get(name);
      if (!button) throw new Refusal('That button no longer works. Run its command again.');
      const options = Object.fromEntries(
        Object.keys(button.options).map((key, index) => [key, state[index] ?? values[key]]),
      );
      return button.run({ seat, options, commands }, game);
    }
    const command = byName.get(request.name);
    if (!command) throw new Refusal('That command no longer exists. /help topic:commands lists those that do.');
    if (request.kind === 'command') return command.run({ seat, options: values, commands }, game);

    const { [request.focused]: typed = '', ...options } = values;
    const complete = command.completers.get(request.focused);
    return choicesReply(complete?.({ seat, options, typed: cleanLine(String(typed).slice(0, 200)) }, game) ?? []);
  }

  async function explain(error: unknown, interaction: string): Promise<Message> {
    if (error instanceof Repeated) {
      await sleep(HEAD_START_MS);
      return { ...(error.recorded ? repeatedReply(error.recorded) : refusalReply(error.message)), repeat: true };
    }
    if (error instanceof NobodyDrained) return { ...refusalReply(error.message), refused: false };
    if (error instanceof GmOnly) return gmOnlyReply(error.message, error.gms);
    if (error instanceof ListFaults) return faultsReply(error);
    if (error instanceof Refusal) return refusalReply(error.message);
    if (error instanceof Unavailable) {
      log.warn({ interaction, cause: error.message }, 'The database is locked or full');
      return tryAgainReply();
    }
    log.error({ interaction, err: error }, 'A request failed');
    return apologyReply(interaction);
  }

  return {
    commands,
    defers,
    async answer(request) {
      const work = (): Reply | Promise<Reply> => run(request, tidy(request.seat));
      // Autocomplete never writes, and what defers outlasts any one commit.
      const standsAlone = request.kind === 'complete' || defers(request);
      try {
        return await patiently(standsAlone ? work : () => inBatch(work));
      } catch (error) {
        const explanation = await explain(error, request.seat.request);
        return request.kind === 'complete' ? choicesReply([]) : explanation;
      }
    },
  };
}
