import { isCondition } from '../../engine/dice/pool.js';
import type { EffectView, ListedEffect } from '../../game/characters/types.js';
import type { EffectNews } from '../../game/play/types.js';
import type { Result } from '../../game/types.js';
import type { Slice } from '../../text/slices.js';
import { count, joined, signedDice } from '../../text/words.js';
import { toAudience } from '../kit/audience.js';
import { page } from '../kit/pages.js';
import { type Message, privately } from '../kit/reply.js';
import { bold, COLORS, casterName, effectAndDice } from '../kit/text.js';
import { EFFECTS } from './controls.js';

/** "Barren land −1 (2 casts left)". */
export function effectInBrief(effect: EffectView): string {
  return joined(' ', effectAndDice(effect), effect.casts !== null && `(${count(effect.casts, 'cast')} left)`);
}

function effectText({ kind, effect, on, leavesRoom }: EffectNews): string {
  const { name, dice, casts } = effect;
  const what = isCondition(effect)
    ? `a condition on ${on ? casterName(on) : 'everyone'}`
    : `${signedDice(dice)} for ${on ? casterName(on) : 'every caster'}`;
  const lasting = casts === null ? 'until it is removed' : `for ${count(casts, 'cast')}${on ? '' : ' in all'}`;
  const text =
    kind === 'removed'
      ? `${bold(name)} has ended: ${isCondition(effect) ? 'it was' : 'no more'} ${what}.`
      : `${bold(name)}: ${what}, ${lasting}.${kind === 'replaced' ? ' It replaces the one of that name.' : ''}`;
  const warning = leavesRoom && kind !== 'removed' && 'The whole table sees it by name, in `/status` and on casts.';
  return joined('\n', text, warning);
}

export function effectReply(result: Result<EffectNews>): Message {
  return toAudience(result, (news) => ({ text: effectText(news), news: true }));
}

export function effectsReply(effects: Slice<ListedEffect>): Message {
  const { text, place, buttons } = page(
    effects,
    (label, to) => EFFECTS.button(label, { offset: to }),
    (effect) => `${effect.on ? casterName(effect.on) : 'Everyone'}: ${effectInBrief(effect)}`,
  );
  const description = text || 'None. A GM sets one like this: `/effect add name:Barren land dice:-1`';
  return privately({ embed: { title: 'Effects', color: COLORS.table, description, footer: place }, buttons });
}
