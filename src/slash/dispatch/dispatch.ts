import type { Game } from '../../game/game.js';
import { GmOnly, hasOnlyRoles } from '../../game/tables/permissions.js';
import type { Seat } from '../../game/tables/types.js';
import { DatabaseUnavailable } from '../../game/transactions.js';
import { missedReply } from '../../replies/journal/history.js';
import { choicesReply } from '../../replies/kit/choices.js';
import { controlName, OutOfDateControl } from '../../replies/kit/control.js';
import { withPageLink } from '../../replies/kit/page-link.js';
import { inPlainText } from '../../replies/kit/plain.js';
import {
  followedBy,
  isBoardOrCallCard,
  type Message,
  messageWithoutTypedAdvice,
  type Reply,
  withFollowUps,
} from '../../replies/kit/reply.js';
import { cleanLine } from '../../text/names.js';
import { isAllowed, Refusal } from '../../text/refusal.js';
import { type Deferral, type DeferredReply, type JobRunner, localJobs } from '../jobs/job-runner.js';
import type { ControlHandler } from './command.js';
import { type Command, type CommandList, flattenCommands, type HandlerResult } from './command.js';
import { DoubleTaps } from './double-taps.js';
import { replyToError } from './errors.js';
import { forwardTableNews } from './forwarding.js';
import type { Log } from './log.js';
import { RefusedForms } from './refused-forms.js';
import type { Press, Request } from './request.js';
import { tidyPlayerName } from './request.js';
import { TypedSecrets } from './typed-secrets.js';
import { retryWhileBusy } from './waiting.js';

export interface Dispatcher {
  readonly commands: readonly Command[];
  /**
   * Answers a request, turning any error into a reply. If the answer will be slow, `defer` is called first. The promise
   * rejects only if `defer` fails.
   */
  answer(request: Request, defer?: (how: Deferral) => Promise<void>): Promise<Reply>;
  /** Says whether pressing a control could do anything for a seat but refuse it. */
  isUsable(seat: Seat, id: string): boolean;
  /** Records whether the replies for these entries failed to reach the asker. */
  noteMissed(seat: Seat, entries: readonly number[], isMissed: boolean): Promise<void>;
}

/** Runs a request's work when its turn comes in the queue. */
export type RunInTurn = <T>(seat: Seat, work: () => T) => Promise<T>;

/**
 * What the program that runs the dispatcher provides. A local table leaves out `jobs` and `inTurn`, since nobody else
 * is waiting there.
 */
interface Host {
  readonly jobs?: JobRunner;
  readonly inTurn?: RunInTurn;
  /** This is the address at which the host has published the web page. */
  readonly pageUrl?: string;
}

export function createDispatcher(list: CommandList, game: Game, log: Log, host: Host = {}): Dispatcher {
  const { jobs = localJobs({ game: () => game }), inTurn = async (_, work) => work(), pageUrl } = host;
  const commands = flattenCommands(list);
  const byName = new Map(commands.map((command) => [command.name, command]));
  const controls = new Map(commands.flatMap((command) => command.controls).map((handler) => [handler.name, handler]));

  const handlerOf = (press: Press): ControlHandler | undefined => controls.get(controlName(press.id));
  const doubleTaps = new DoubleTaps();
  const refusedForms = new RefusedForms();

  function run(request: Request, seat: Seat): HandlerResult {
    if (request.kind === 'press') {
      const reopened = refusedForms.reopenedBy(request);
      if (reopened) return reopened;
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

  /**
   * Removes GM roles that were deleted in Discord, and says whether there were any. Discord does not report a deletion,
   * so the bot checks when a player is refused and the only GMs are roles.
   */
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

  function isUsable(seat: Seat, id: string): boolean {
    const check = controls.get(controlName(id))?.requireUsable;
    return isAllowed(() => check?.(seat, id, game));
  }

  /**
   * Suits a reply to the tap that it answers: it has no advice about typing, and a refusal offers only buttons that the
   * asker can use.
   */
  function afterTap(whole: Message, { seat }: Press): Message {
    const reply = messageWithoutTypedAdvice(whole);
    if (!reply.refused) return reply;
    try {
      return { ...reply, buttons: reply.buttons?.filter(({ id }) => isUsable(seat, id)) };
    } catch (error) {
      // The refusal matters more than its buttons, so it is sent even if the database cannot be read.
      if (error instanceof DatabaseUnavailable) return reply;
      throw error;
    }
  }

  /** Redraws the menu that was used, and sends the reply after it. If the redraw fails, the reply is still sent. */
  async function afterRedrawing(reply: Message, request: Request): Promise<Message> {
    const redraw = request.kind === 'press' && !reply.replaces && handlerOf(request)?.redraw;
    if (!redraw) return reply;
    const fresh = await inTurn(request.seat, () => redraw(request, game)).catch((error: unknown) => {
      if (!(error instanceof Refusal))
        log.error({ interaction: request.seat.request, err: error }, 'A menu could not be redrawn');
    });
    return fresh ? followedBy({ ...withPageLink(fresh, pageUrl), replaces: true, repeat: reply.repeat }, reply) : reply;
  }

  /**
   * Completes a reply by adding any entries that the asker missed, and by making it plain text if the table wants that.
   */
  function finished(reply: Message, { seat, rights }: Request): Message {
    try {
      const isPlain =
        game.isPlain(seat) || (rights?.mayEmbed === false && withFollowUps(reply).some(isBoardOrCallCard));
      const whole = reply.repeat ? reply : followedBy(reply, missedReply(game.takeMissed(seat)));
      return isPlain ? inPlainText(whole) : whole;
    } catch (error) {
      // The reply is sent anyway. Any missed entries stay recorded, and are shown with the next command.
      log.warn(
        { interaction: seat.request, cause: String(error) },
        'Missed entries or the table’s style could not be read',
      );
      return reply;
    }
  }

  return {
    commands,
    isUsable,
    noteMissed: (seat, entries, isMissed) => retryWhileBusy(() => game.noteMissed(seat, entries, isMissed)),
    async answer(asked, defer) {
      const request = { ...asked, seat: { ...asked.seat, name: tidyPlayerName(asked.seat.name) } };
      game.noteRequest();
      const explained = (error: unknown): Promise<Message> =>
        replyToError(error, request, request.kind === 'command' ? byName.get(request.name) : undefined, log);
      const secrets = new TypedSecrets(game, request);
      const first = secrets.cover(await play(request, secrets).catch(explained));
      if (request.kind === 'complete') return first.kind === 'choices' ? first : choicesReply([]);
      if (first.kind === 'later') await defer?.(first);
      const made = first.kind === 'later' ? await first.finish().catch(explained) : first;
      const reply = request.kind === 'press' ? refusedForms.noteReply(request, made) : made;
      if (request.kind === 'press') doubleTaps.noteReply(request, reply);
      if (reply.kind !== 'message') return reply;
      const suited = request.kind === 'press' ? afterTap(reply, request) : reply;
      const whole = await afterRedrawing(withPageLink(suited, pageUrl), request);
      const deferOnce = async (how: Deferral): Promise<void> => (first.kind === 'later' ? undefined : defer?.(how));
      return finished(await forwardTableNews(whole, request, game, deferOnce), request);
    },
  };
}
