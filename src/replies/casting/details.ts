// This file builds the Details reply, which shows how the result of a cast or a contest was worked out.

import { type Check, successesNeeded, type Verdict } from '../../engine/dice/casting.js';
import { odds } from '../../engine/dice/odds.js';
import type { CastEntry, EntryDetails, RollEntry } from '../../game/journal/types.js';
import { count, diceCount, joined } from '../../text/words.js';
import { UNDO } from '../journal/controls.js';
import { clip } from '../kit/fitting.js';
import { wholeText } from '../kit/long-text.js';
import { notOnPage } from '../kit/marks.js';
import { type Embed, type Field, type Message, privately } from '../kit/reply.js';
import { rollEmbed, rollOddsFields } from '../rolls/tests.js';
import { priceAsMultiplication } from '../spells/price.js';
import { dealButton, showButton, spellButtons } from './buttons.js';
import {
  colorOf,
  damageFields,
  diceFaces,
  drawnBackfireFields,
  durationText,
  footerOf,
  oddsInBrief,
  rollerOf,
  subjectOf,
  successCount,
  targetText,
  verdictOf,
} from './dice.js';
import { modifierBreakdown } from './modifiers.js';

const PARTS_LENGTH = 700;

function checkOf({ hlakme, level }: Check, { successes }: Verdict, pool: number): string {
  const sum = `Hlákme ${hlakme} + ${successCount(successes)} = ${hlakme + successes}, needs ${level}`;
  if (successesNeeded({ hlakme, level }) > pool)
    return `${sum}\nOut of reach: ${diceCount(pool)} can make ${hlakme + pool} at most`;
  return successes === 0 && hlakme >= level ? `${sum} and at least one success` : sum;
}

function sixesOf({ sixes, successes, backfire }: Verdict): string {
  const rolled = count(sixes, 'six', 'sixes');
  return backfire
    ? `${rolled} against ${successCount(successes)}: more sixes is a backfire`
    : `${rolled}, each draining a die`;
}

function rollFields(entry: CastEntry): Field[] {
  const { pool, check, verdict } = entry;
  if (!pool || !verdict) return [];
  const parts = clip(joined(' · ', `reservoir ${pool.reservoir}`, modifierBreakdown(pool)), PARTS_LENGTH);
  return [
    { name: 'Pool', value: `${diceCount(pool.size)}: ${parts}` },
    { name: 'Dice', ...diceFaces(entry.dice, verdict) },
    ...(check ? [{ name: 'Check', value: checkOf(check, verdict, pool.size) }] : []),
    ...(verdict.sixes > 0 ? [{ name: verdict.backfire ? 'Backfire' : 'Drain', value: sixesOf(verdict) }] : []),
    ...(check ? [{ name: 'The odds were', value: oddsInBrief(odds({ ...pool, ...check })) }] : []),
  ];
}

function castDetails(entry: CastEntry): Pick<Message, 'files' | 'buttons'> & { embed: Embed } {
  const { price } = entry;
  const { shown, files } = wholeText(entry.description ?? '', 'description.txt');
  const embed = {
    title: verdictOf(entry),
    color: colorOf(entry),
    description: joined(
      '\n',
      joined(' · ', rollerOf(entry), subjectOf(entry), targetText(entry), durationText(entry)),
      shown,
    ),
    fields: [
      ...rollFields(entry),
      ...drawnBackfireFields(entry),
      ...(price ? [{ name: 'Price', value: priceAsMultiplication(price) }] : []),
      ...damageFields(entry),
    ],
  };
  return { embed, files, buttons: spellButtons(entry) };
}

function rollDetails(entry: RollEntry): ReturnType<typeof castDetails> {
  const embed = rollEmbed(entry);
  return {
    embed: { ...embed, fields: [...(embed.fields ?? []), ...rollOddsFields(entry)] },
    buttons: dealButton(entry, false, true),
  };
}

export function detailsReply({ forAsker: entry, scenario, mayUndo }: EntryDetails): Message {
  const { embed, files, buttons = [] } = entry.kind === 'cast' ? castDetails(entry) : rollDetails(entry);
  const footer = `${footerOf(entry)}\nThe scenario’s dice were fixed in advance by a secret, and its check code is that secret’s fingerprint. Once it has ended, anyone can check them${notOnPage(' with pedhetl verify')}. Check code ${scenario.commitment}`;
  return privately({
    embed: { ...embed, title: `${embed.title} · #${entry.number} in detail`, footer, aboutChecking: true },
    files,
    buttons: [
      ...buttons,
      ...showButton(entry),
      ...(mayUndo ? [UNDO.button(`Undo #${entry.number}`, { id: entry.id }, 'danger')] : []),
    ],
  });
}
