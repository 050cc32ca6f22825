import { isCondition } from '../../engine/dice/pool.js';
import { timeInWords } from '../../engine/time.js';
import type { EffectNews, EffectView, ListedEffect } from '../../game/time/types.js';
import type { Result } from '../../game/types.js';
import type { Slice } from '../../text/slices.js';
import { count, joined, signedDice } from '../../text/words.js';
import { effectAndDice } from '../casting/modifiers.js';
import { toAudience } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { ifTyped } from '../kit/marks.js';
import { bold } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { casterName } from '../kit/people.js';
import { type Message, privately, TABLE_NEWS } from '../kit/reply.js';
import { EFFECTS } from './controls.js';

const REPLACES = {
  replaced: 'It replaces the one of that name.',
  replacedPermanent: 'It replaces the permanent one of that name.',
  replacedPaused: 'It replaces any of that name, in paused scenarios too.',
} as const;

/** Describes when an effect ends, as in "2 casts or 20 seconds". Whichever limit comes first ends it. */
function limitsOf({ casts, lasts }: Pick<EffectView, 'casts' | 'lasts'>, ofCasts: string = ''): string {
  return joined(
    ' or ',
    casts !== null && count(casts, 'cast') + ofCasts,
    typeof lasts === 'number' && timeInWords(lasts),
  );
}

/** Says how long an effect was set for, or nothing if it was set for the scenario. */
export function effectLimits(effect: Pick<EffectView, 'casts' | 'lasts'>): string {
  const limits = limitsOf(effect);
  return joined(', ', effect.lasts === 'permanent' && 'permanent', limits && `for ${limits}`);
}

/** Describes an effect and what is left of it, as in "Barren land −1 (2 casts left)". */
export function effectInBrief(effect: EffectView): string {
  const limits = limitsOf(effect);
  const lasting = joined(
    ', ',
    effect.tests && 'tests too',
    effect.lasts === 'permanent' && 'permanent',
    limits && `${limits} left`,
  );
  return joined(' ', effectAndDice(effect), lasting && `(${lasting})`);
}

function howLong({ effect, on }: EffectNews): string {
  const limits = limitsOf(effect, on ? '' : ' in all');
  if (effect.lasts === 'permanent')
    return `permanent: in every scenario, ${limits ? `for ${limits}` : 'until it is removed'}`;
  if (effect.casts !== null && effect.lasts) return `for ${limits}, whichever comes first`;
  return `for ${limits || 'this scenario'}`;
}

function effectText(news: EffectNews): string {
  const { kind, effect, on } = news;
  const what = isCondition(effect)
    ? `a condition on ${on ? casterName(on) : 'everyone'}`
    : `${signedDice(effect.dice)} for ${on ? casterName(on) : 'every caster'}${effect.tests ? ', on casts and tests' : ''}`;
  if (kind === 'removed')
    return `${bold(effect.name)} has ended: ${isCondition(effect) ? 'it was' : 'no more'} ${what}.`;
  return joined(
    ' ',
    `${bold(effect.name)}: ${what}, ${howLong(news)}.`,
    kind !== 'added' && REPLACES[kind],
    news.isIdle && 'No cast is rolled here, so its dice do nothing without `tests:true`.',
  );
}

export function effectReply(result: Result<EffectNews>): Message {
  return toAudience(result, (news) => ({ text: effectText(news), news: true, forTable: TABLE_NEWS }));
}

export function effectsReply(effects: Slice<ListedEffect>): Message {
  const { text, place, buttons } = page(
    effects,
    (label, to) => EFFECTS.button(label, { offset: to }),
    (effect) => `${effect.on ? casterName(effect.on) : 'Everyone'}: ${effectInBrief(effect)}`,
  );
  const description = text || `None.${ifTyped(' A GM sets one like this: `/effect add name:Barren land dice:-1`')}`;
  return privately({ embed: { title: 'Effects', color: COLORS.table, description, footer: place }, buttons });
}
