import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { ListFaults } from '../formats/spell-list/faults.js';
import { Ambiguous } from '../game/characters/choose.js';
import type { Game } from '../game/game.js';
import { NobodyDrained } from '../game/play/rest.js';
import { GmOnly, hasOnlyRoles } from '../game/table/permissions.js';
import type { Person, Seat } from '../game/table/types.js';
import { Repeated, Unavailable } from '../game/transactions.js';
import { missedReply } from '../replies/journal/history.js';
import { choicesReply } from '../replies/kit/choices.js';
import { brokenControl } from '../replies/kit/control.js';
import { apologyReply, gmOnlyReply, pickerReply, refusalReply, tryAgainReply } from '../replies/kit/refusals.js';
import { followedBy, type Message, type Reply } from '../replies/kit/reply.js';
import { gist, pasteable } from '../replies/kit/text.js';
import { changesReply } from '../replies/play/changes.js';
import { diceReply } from '../replies/play/result.js';
import { faultsReply } from '../replies/spells/files.js';
import { cleanLine } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { batching } from './batch.js';
import { type Answer, type Command, type CommandList, flatten } from './command.js';
import { type Deferral, type JobRunner, type Later, localJobs } from './job-runner.js';
import type { Request } from './request.js';
import { displayName } from './request.js';
import { retryWhileBusy } from './waiting.js';

export interface Dispatcher {
  readonly commands: readonly Command[];
  /** Every fault becomes a reply. `defer` is called first when that will take a while, and only its failure rejects. */
  answer(request: Request, defer?: (how: Deferral) => Promise<void>): Promise<Reply>;
  /** Notes that the asker has not been shown these entries, or now has. */
  noteMissed(seat: Seat, entries: readonly number[], isMissed: boolean): Promise<void>;
}

// When two processes share a database, the one that acted has the fuller reply, so it gets a head start.
const HEAD_START_MS = 150;

export function createDispatcher(
  list: CommandList,
  game: Game,
  log: Logger,
  jobs: JobRunner = localJobs(game),
): Dispatcher {
  const commands = flatten(list);
  const byName = new Map(commands.map((command) => [command.name, command]));
  const controls = new Map(commands.flatMap((command) => command.controls).map((handler) => [handler.name, handler]));
  const inBatch = batching(game);

  function run(request: Request, seat: Seat): Answer {
    if (request.kind === 'press') {
      const handler = controls.get(request.id.split(':', 1)[0] ?? '');
      if (!handler) throw brokenControl();
      return handler.run({ seat, request, jobs, commands }, game);
    }
    const command = byName.get(request.name);
    if (!command) throw new Refusal('That command no longer exists. /help topic:commands lists those that do.');
    if (request.kind === 'command') return command.run({ seat, request, jobs, commands }, game);

    const { [request.focused]: typed = '', ...options } = request.values;
    const complete = command.completers.get(request.focused);
    return choicesReply(complete?.({ seat, options, typed: cleanLine(String(typed).slice(0, 200)) }, game) ?? []);
  }

  /** Discord never says that a role was deleted, so it is asked when only roles stand between a player and the seat. */
  async function droppedDeletedRoles(error: unknown, request: Request): Promise<boolean> {
    const roles = error instanceof GmOnly && hasOnlyRoles(error.gms) && (await request.serverRoles?.());
    return roles ? retryWhileBusy(() => game.dropDeletedRoles(request.seat, roles)) : false;
  }

  async function play(request: Request): Promise<Reply | Later> {
    const seat = { ...request.seat, name: displayName(request.seat.name) };
    try {
      return await retryWhileBusy(() => inBatch(seat.user, () => run(request, seat)));
    } catch (error) {
      if (await droppedDeletedRoles(error, request)) return play(request);
      throw error;
    }
  }

  /** The command as it was typed, for one of the players that it could mean. */
  function retyped(request: Request, player: Person): string {
    if (request.kind !== 'command' || !byName.get(request.name)?.options.player) return '';
    const typed = Object.entries(request.values).flatMap(([name, value]) =>
      typeof value === 'object' ? [] : [[name, typeof value === 'string' ? gist(cleanLine(value), 64) : value]],
    );
    return pasteable(request.name, { ...Object.fromEntries(typed), player });
  }

  async function explain(error: unknown, request: Request): Promise<Message> {
    const interaction = request.seat.request;
    if (error instanceof Repeated) {
      await sleep(HEAD_START_MS);
      const { dice, changes, message } = error;
      const reply = dice ? diceReply(dice) : changes ? changesReply(changes) : refusalReply(message);
      // The same reply again, less whatever would be posted twice.
      return { ...reply, followUp: undefined, news: false, tells: undefined, repeat: true };
    }
    if (error instanceof NobodyDrained) return { ...refusalReply(error.message), refused: false };
    if (error instanceof GmOnly) return gmOnlyReply(error.message, error.gms);
    if (error instanceof Ambiguous) return pickerReply(error.message, error.owners, (owner) => retyped(request, owner));
    if (error instanceof ListFaults) return faultsReply(error);
    if (error instanceof Refusal) return refusalReply(error.message);
    if (error instanceof Unavailable) {
      log.warn({ interaction, cause: error.message }, 'The database is locked or full');
      return tryAgainReply();
    }
    log.error({ interaction, err: error }, 'A request failed');
    return apologyReply(interaction);
  }

  function withMissed(reply: Message, seat: Seat): Message {
    try {
      return reply.repeat ? reply : followedBy(reply, missedReply(game.takeMissed(seat)));
    } catch (error) {
      // They stay noted, for the command after.
      log.warn({ interaction: seat.request, cause: String(error) }, 'Missed entries could not be read');
      return reply;
    }
  }

  return {
    commands,
    noteMissed: (seat, entries, isMissed) => retryWhileBusy(() => game.noteMissed(seat, entries, isMissed)),
    async answer(request, defer) {
      const explained = (error: unknown): Promise<Message> => explain(error, request);
      const first = await play(request).catch(explained);
      if (request.kind === 'complete') return first.kind === 'choices' ? first : choicesReply([]);
      if (first.kind === 'later') await defer?.(first);
      const reply = first.kind === 'later' ? await first.finish().catch(explained) : first;
      return reply.kind === 'message' ? withMissed(reply, request.seat) : reply;
    },
  };
}
