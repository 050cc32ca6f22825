// The message that carries a cast or a roll, with what can be pressed under it.

import { chanceToCast } from '../../engine/dice/odds.js';
import { poolAfter } from '../../engine/dice/pool.js';
import { totalOf } from '../../engine/dice/roll.js';
import type { CastEntry, DiceEntry, Recorded } from '../../game/journal/types.js';
import type { Damage } from '../../game/play/types.js';
import { LIMITS } from '../../text/limits.js';
import { joined } from '../../text/words.js';
import { announcement, type Button, type Field, type Form, type Message, message, privately } from '../kit/reply.js';
import { bold, COLORS, escaped, percent, playerName } from '../kit/text.js';
import { withCheckCode } from '../table/scenarios.js';
import { AGAIN, DAMAGE, DETAILS, MY_SHEET, NARRATE, NARRATION_FORM, REVEAL, VIEW } from './controls.js';
import { BACKFIRE_BANNER, damageField, diceEmbed, footerOf, rollerOf } from './dice.js';

/** The chance of the same cast just after this one. */
function againLabel({ pool, check, caster }: CastEntry): string {
  if (!pool || !check) return 'Again';
  const next = poolAfter(pool, 1, caster.reservoir?.after ?? pool.reservoir);
  return `Again · ${percent(chanceToCast({ ...next, ...check }), 0)}`;
}

export function damageButton({ id, damageDice, damage, undone }: CastEntry): Button[] {
  const isDue = damageDice > 0 && !damage && !undone;
  return isDue ? [DAMAGE.button('Roll damage', { entry: id }, 'primary')] : [];
}

/** In private, only those that the one reader could use. */
function castButtons(recorded: Recorded, entry: CastEntry, isPrivate: boolean): Button[] {
  const { id, verdict, undone, secret } = entry;
  const narrates = verdict?.backfire && !undone && (!isPrivate || recorded.mayNarrate);
  return [
    ...(!isPrivate || recorded.mayRepeat
      ? [AGAIN.button(againLabel(entry), { entry: id, secret }, 'primary'), MY_SHEET.button('Sheet', {})]
      : []),
    DETAILS.button('Details', { entry: id }),
    ...(narrates
      ? [NARRATE.button('Narrate', { entry: id, private: isPrivate, opened: Boolean(recorded.opened) })]
      : []),
    ...damageButton(entry),
  ];
}

/** For the channel, unless it is to be private or the channel may not see it. */
function resultMessage(recorded: Recorded<DiceEntry>, wantsPrivate: boolean, told: readonly Field[] = []): Message {
  const { shown, hasStub, opened } = recorded;
  const entry = wantsPrivate || shown.kind === 'secret' ? recorded.entry : shown;
  const isPrivate = wantsPrivate || shown.kind === 'secret';
  const embed = diceEmbed(entry);
  return message({
    private: isPrivate,
    text: entry.kind === 'cast' && entry.verdict?.backfire ? BACKFIRE_BANNER : undefined,
    embed: { ...embed, fields: [...(embed.fields ?? []), ...told], footer: withCheckCode(embed.footer, opened) },
    buttons: [
      ...(entry.kind === 'cast' ? castButtons(recorded, entry, isPrivate) : []),
      ...(entry.secret && !hasStub ? [REVEAL.button('Reveal', { entry: entry.id })] : []),
    ],
  });
}

function stub({ entry, opened }: Recorded<DiceEntry>, fields: readonly Field[]): Message {
  const { id, kind, player, forAnother, caster } = entry;
  const whom = forAnother ? ` for ${bold(playerName(caster?.player ?? null))}` : '';
  const viewers = forAnother ? 'They and a GM' : 'A GM';
  return announcement({
    embed: {
      title: `🔒 Secret ${kind}`,
      color: COLORS.table,
      description: `${bold(playerName(player))} ${kind === 'cast' ? 'cast' : 'rolled'} in secret${whom}. ${viewers} can view it.`,
      fields,
      footer: withCheckCode(footerOf(entry), opened),
    },
    buttons: [VIEW.button('View', { entry: id }, 'primary'), REVEAL.button('Reveal', { entry: id })],
  });
}

/** Under a hidden spell's public cast, the button itself would say that it has damage. */
function hiddenSpellDamage({ entry, shown }: Recorded): Message | undefined {
  const buttons = shown.kind === 'cast' && entry.kind === 'cast' && shown.hiddenSpell ? damageButton(entry) : [];
  return buttons.length > 0 ? privately({ text: 'That hidden spell has damage to roll.', buttons }) : undefined;
}

/** `told` joins the dice; `toldAnyway` is what the table must learn even of a secret cast. */
export function diceReply(
  recorded: Recorded<DiceEntry>,
  told: readonly Field[] = [],
  toldAnyway: readonly Field[] = [],
): Message {
  const reply = resultMessage(recorded, false, [...told, ...toldAnyway]);
  const followUp = recorded.hasStub ? stub(recorded, toldAnyway) : hiddenSpellDamage(recorded);
  return { ...reply, news: !reply.private, tells: [recorded.entry.id], followUp };
}

export function viewReply(recorded: Recorded<DiceEntry>): Message {
  return resultMessage({ ...recorded, hasStub: true }, true);
}

export function revealReply(recorded: Recorded<DiceEntry>): Message {
  const reply = resultMessage(recorded, false);
  const { kind, number, id } = recorded.entry;
  return {
    ...reply,
    text: joined('\n', reply.text, `🔓 Secret ${kind} #${number}, revealed`),
    news: true,
    tells: [id],
  };
}

export function narrationFormReply(
  entry: CastEntry,
  state: { entry: number; private: boolean; opened: boolean },
): Form {
  const field = {
    name: 'narration',
    label: 'What happens?',
    required: true,
    maxLength: LIMITS.narration,
    paragraph: true,
  };
  const hint = 'It joins the cast and the journal, for whoever may see that cast.';
  return {
    kind: 'form',
    id: NARRATION_FORM.id(state),
    title: `Narrate backfire #${entry.number}`,
    fields: [{ ...field, hint, value: entry.narration ?? undefined }],
  };
}

export function narratedReply(recorded: Recorded<DiceEntry>, isPrivate: boolean): Message {
  const reply = resultMessage(recorded, isPrivate);
  // A public message is never rewritten with what its readers may not see.
  return { ...reply, replaces: reply.private === isPrivate, news: !reply.private, tells: [recorded.entry.id] };
}

export function damageReply({ entry, shown, isRepeat }: Damage): Message {
  const isPrivate = isRepeat || shown.kind === 'secret';
  const dice = entry.damage ?? [];
  return message({
    private: isPrivate,
    news: !isPrivate,
    tells: isRepeat ? undefined : [entry.id],
    text: isRepeat ? 'Its damage was rolled already, and stands.' : undefined,
    embed: {
      title: `⚔️ ${totalOf(dice)} damage`,
      color: COLORS.cast,
      description: joined(' · ', rollerOf(entry), entry.spell && escaped(entry.spell)),
      fields: [damageField(dice)],
      footer: footerOf(entry),
    },
  });
}
