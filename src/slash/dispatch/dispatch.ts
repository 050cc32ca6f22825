import type { Game } from '../../game/game.js';
import { GmOnly, hasOnlyRoles } from '../../game/tables/permissions.js';
import type { Seat } from '../../game/tables/types.js';
import { missedReply } from '../../replies/journal/history.js';
import { choicesReply } from '../../replies/kit/choices.js';
import { controlName, OutOfDateControl } from '../../replies/kit/control.js';
import { withPageLink } from '../../replies/kit/page-link.js';
import { inPlainText } from '../../replies/kit/plain.js';
import { followedBy, isBoardOrCard, type Message, type Reply, withFollowUps } from '../../replies/kit/reply.js';
import { cleanLine } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { type Deferral, type DeferredReply, type JobRunner, localJobs } from '../jobs/job-runner.js';
import type { ControlHandler } from './command.js';
import { type Command, type CommandList, flattenCommands, type HandlerResult } from './command.js';
import { DoubleTaps } from './double-taps.js';
import { replyToError } from './errors.js';
import { forwardTableNews } from './forwarding.js';
import type { Log } from './log.js';
import type { Press, Request } from './request.js';
import { displayName } from './request.js';
import { TypedSecrets } from './typed-secrets.js';
import { retryWhileBusy } from './waiting.js';

export interface Dispatcher {
  readonly commands: readonly Command[];
  /** Every fault becomes a reply. `defer` is called first when that will take a while, and only its failure rejects. */
  answer(request: Request, defer?: (how: Deferral) => Promise<void>): Promise<Reply>;
  /** Notes that the asker has not been shown these entries, or now has. */
  noteMissed(seat: Seat, entries: readonly number[], isMissed: boolean): Promise<void>;
}

/** Does a request's work in its turn. */
export type RunInTurn = <T>(seat: Seat, work: () => T) => Promise<T>;

/** Without `jobs` and `inTurn` it serves a local table, where nobody else is waiting. */
interface Host {
  readonly jobs?: JobRunner;
  readonly inTurn?: RunInTurn;
  /** Where the page is published. */
  readonly pageUrl?: string;
}

export function createDispatcher(list: CommandList, game: Game, log: Log, host: Host = {}): Dispatcher {
  const { jobs = localJobs({ game: () => game }), inTurn = async (_, work) => work(), pageUrl } = host;
  const commands = flattenCommands(list);
  const byName = new Map(commands.map((command) => [command.name, command]));
  const controls = new Map(commands.flatMap((command) => command.controls).map((handler) => [handler.name, handler]));

  const handlerOf = (press: Press): ControlHandler | undefined => controls.get(controlName(press.id));
  const doubleTaps = new DoubleTaps();

  function run(request: Request, seat: Seat): HandlerResult {
    if (request.kind === 'press') {
      const handler = handlerOf(request);
      if (!handler) throw new OutOfDateControl();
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

  async function play(request: Request, secrets: TypedSecrets): Promise<Reply | DeferredReply> {
    const { seat } = request;
    if (request.kind === 'press' && !handlerOf(request)?.repeats) doubleTaps.check(request);
    try {
      return await retryWhileBusy(() =>
        inTurn(seat, () => {
          secrets.lookBefore();
          return run(request, seat);
        }),
      );
    } catch (error) {
      if (await droppedDeletedRoles(error, request)) return play(request, secrets);
      throw error;
    }
  }

  /** The result stands whether or not its menu can be drawn again. */
  async function afterRedrawing(reply: Message, request: Request): Promise<Message> {
    const redraw = request.kind === 'press' && !reply.replaces && handlerOf(request)?.redraw;
    if (!redraw) return reply;
    const fresh = await inTurn(request.seat, () => redraw(request, game)).catch((error: unknown) => {
      if (!(error instanceof Refusal))
        log.error({ interaction: request.seat.request, err: error }, 'A menu could not be redrawn');
    });
    return fresh ? followedBy({ ...withPageLink(fresh, pageUrl), replaces: true, repeat: reply.repeat }, reply) : reply;
  }

  /** With any entries that the asker has missed, and in the table's style. */
  function finished(reply: Message, { seat, rights }: Request): Message {
    try {
      const isPlain = game.isPlain(seat) || (rights?.mayEmbed === false && withFollowUps(reply).some(isBoardOrCard));
      const whole = reply.repeat ? reply : followedBy(reply, missedReply(game.takeMissed(seat)));
      return isPlain ? inPlainText(whole) : whole;
    } catch (error) {
      // The reply matters more. Missed entries stay noted, for the command after.
      log.warn(
        { interaction: seat.request, cause: String(error) },
        'Missed entries or the table’s style could not be read',
      );
      return reply;
    }
  }

  return {
    commands,
    noteMissed: (seat, entries, isMissed) => retryWhileBusy(() => game.noteMissed(seat, entries, isMissed)),
    async answer(asked, defer) {
      const request = { ...asked, seat: { ...asked.seat, name: displayName(asked.seat.name) } };
      game.noteRequest();
      const explained = (error: unknown): Promise<Message> =>
        replyToError(error, request, request.kind === 'command' ? byName.get(request.name) : undefined, log);
      const secrets = new TypedSecrets(game, request);
      const first = secrets.cover(await play(request, secrets).catch(explained));
      if (request.kind === 'complete') return first.kind === 'choices' ? first : choicesReply([]);
      if (first.kind === 'later') await defer?.(first);
      const reply = first.kind === 'later' ? await first.finish().catch(explained) : first;
      if (request.kind === 'press') doubleTaps.noteReply(request, reply);
      if (reply.kind !== 'message') return reply;
      const whole = await afterRedrawing(withPageLink(reply, pageUrl), request);
      const deferOnce = async (how: Deferral): Promise<void> => (first.kind === 'later' ? undefined : defer?.(how));
      return finished(await forwardTableNews(whole, request, game, deferOnce), request);
    },
  };
}
