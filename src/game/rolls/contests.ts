// Rolls a contest between two characters, in which the other character rolls the same stat.

import { castingStat, statNamed } from '../../engine/dice/stats.js';
import type { Character } from '../../store/characters/characters.js';
import type { Named } from '../../text/names.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { saveDraft } from '../casting/drafts.js';
import { diceOfStat, giveStat, isSecretStat } from '../characters/named-stats.js';
import { casterNameOf } from '../characters/views.js';
import { entryById } from '../journal/entry-results.js';
import { may, permit } from '../tables/permissions.js';
import { isSecretRoll } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { hasSecretTotals, resultOf, visibilityOf } from '../tables/visibility.js';
import { effectsOnTest, testPool } from './test-pool.js';
import { rollTest } from './tests.js';
import type { ContestQuestion, ContestWaits, RollMade, RollOptions } from './types.js';

interface Duel {
  readonly dice: number;
  readonly character: Character;
  readonly stat: Named;
  readonly opponent: Character;
}

/** True if the whole table could already tell how many dice the character rolls for this stat. */
function isPublicStat(table: Table, character: Character, stat: Named): boolean {
  if (hasSecretTotals(table, character)) return false;
  return castingStat(stat) ? !character.npc : !isSecretStat(table, character, stat);
}

function rollDuel(table: Table, order: RollOptions, { opponent, ...test }: Duel, opposing: number): RollMade {
  const against = testPool(opposing, 0, effectsOnTest(table, opponent));
  if (against === 0) {
    throw new Refusal(
      `${quote(opponent.name)} has no dice of ${quote(test.stat.name)} left, so there is no contest to roll. Roll it without a target, or let the GM rule.`,
    );
  }
  const opposingEffects = against === opposing || hasSecretTotals(table, opponent) ? undefined : against - opposing;
  const rolled = rollTest(table, { ...order, against }, { ...test, target: { character: opponent }, opposingEffects });
  const isOpen = visibilityOf(table, 'table', { entry: entryById(table, rolled.recorded.forAsker.id) }).name;
  if (isOpen && !opponent.secretName) table.store.stats.open.run(opponent.id, test.stat.key);
  return rolled;
}

/**
 * Rolls a contest if the asker may know the opponent's dice, and otherwise leaves it waiting for them. A stat that is
 * secret gets the same reply as one that is unset.
 */
export function challenge(table: Table, order: RollOptions, duel: Duel): RollMade | ContestWaits {
  const { character, opponent, stat } = duel;
  if (opponent.id === character.id)
    throw new Refusal(
      `${quote(character.name)} cannot be in a contest with itself. Choose another target, or leave it out.`,
    );
  const opposing = diceOfStat(table, opponent, stat);
  const mayAnswer = may(table, 'answerContest', opponent.user);
  if (opposing !== undefined && (mayAnswer || isPublicStat(table, opponent, stat)))
    return rollDuel(table, order, duel, opposing);
  const isSecret = isSecretRoll(table, character, order.secret);
  const waiting = { ...order, stat: stat.name, target: opponent.id, secret: isSecret };
  return {
    kind: 'contestWaits',
    draft: saveDraft(table, waiting, character),
    challenge: resultOf(!isSecret && !mayAnswer, (audience) => ({
      roller: casterNameOf(table, character, audience),
      target: opponent.name,
      stat: stat.name,
    })),
    notice: isSecret && !mayAnswer ? { audience: 'channel', player: table.seat.name } : undefined,
  };
}

/** Loads a contest that waits, and refuses unless the asker may answer it. */
function waitingContest(table: Table, id: number): { order: RollOptions; duel: Duel } {
  const { drafts, characters } = table.store;
  const draft = drafts.find.get(table.id, id);
  const [character, opponent] = [draft?.characterId, draft?.targetId].map((each) =>
    characters.byId.get(table.id, each ?? 0),
  );
  const stat = draft?.stat ? statNamed(draft.stat) : undefined;
  const dice = draft?.dice ?? (character && stat && diceOfStat(table, character, stat));
  if (!draft || !character || !opponent || character.retired || opponent.retired || !stat || dice === undefined)
    throw new Refusal(
      'That contest has been rolled already, or one of its characters is out of play.',
      see('history', '/history shows what stands.'),
    );
  if (draft.scenario !== null && draft.scenario !== table.store.scenarios.running.get(table.id)?.id)
    throw new Refusal('That challenge belongs to a scenario that is not running.', {
      typed: 'Make it again with /roll.',
      tapped: 'Make it again.',
      place: 'sheet',
    });
  const secret = draft.secret === 1;
  // The opponent's player is not told of someone else's secret contest, so only a GM answers it.
  permit(table, 'answerContest', secret && draft.user !== table.seat.user ? undefined : opponent.user);
  const order = { modifier: draft.modifier ?? undefined, note: draft.note ?? undefined, secret };
  return { order, duel: { dice, character, stat, opponent } };
}

export function contestQuestion(table: Table, id: number): ContestQuestion {
  const {
    order,
    duel: { opponent, stat },
  } = waitingContest(table, id);
  return {
    target: opponent.name,
    stat: stat.name,
    dice: diceOfStat(table, opponent, stat),
    isSecret: order.secret === true,
  };
}

/** Rolls a contest that was waiting. `given` is saved as the opponent's stat if it had none. */
export function answerContest(table: Table, id: number, given?: number): RollMade {
  const { order, duel } = waitingContest(table, id);
  const known = diceOfStat(table, duel.opponent, duel.stat);
  const opposing = given ?? known;
  if (opposing === undefined) throw new Refusal('That stat has no dice yet. Press the button again, and give them.');
  if (known === undefined) giveStat(table, duel.opponent, duel.stat, opposing);
  table.store.drafts.remove.run(id);
  return rollDuel(table, order, duel, opposing);
}
