// How spells enter the book and characters' heads: at once for a GM, by request for a player.
import { unpackDesign, writeDesign } from '../../engine/points/design.js';
import { type Spell, sameSpell } from '../../engine/points/spell.js';
import type { Character } from '../../store/characters.js';
import type { BookSpell, Proposal } from '../../store/spells.js';
import { idOf } from '../../store/store.js';
import { quote, Refusal } from '../../text/refusal.js';
import { asTyped } from '../../text/words.js';
import { casterOf, charactersOf, pickFrom, requireCharacter, type Whose } from '../characters/choose.js';
import { requireGm } from '../table/gms.js';
import { enrol, type Table } from '../table/table.js';
import type { SpellNews, SpellRequest } from '../types.js';
import { hasLearned, inscribe, requireRoom, requireSpell } from './book.js';

function proposalById({ store, channel }: Table, id: number): Proposal {
  const proposal = store.proposals.byId.get(channel, id);
  if (proposal) return proposal;
  throw new Refusal('That request is settled or withdrawn. /spell list shows those still waiting.');
}

/** A player who had no character when they proposed a spell may have one by now. */
function pupilOf(table: Table, { character, user }: Proposal): Character | undefined {
  return character === null
    ? pickFrom(charactersOf(table, user))
    : table.store.characters.byId.get(table.channel, character);
}

function requestOf(table: Table, proposal: Proposal): SpellRequest {
  const pupil = pupilOf(table, proposal);
  const caster = pupil ? casterOf(pupil, 'channel') : { character: null, player: proposal.playerName };
  return { ...caster, id: proposal.id, spell: proposal, isNew: proposal.spell === null };
}

function requested(table: Table, id: number): SpellNews {
  return { kind: 'requested', request: requestOf(table, proposalById(table, id)) };
}

function requireNotAsked(table: Table, name: string, isSame: (proposal: Proposal) => boolean): void {
  if (!table.store.proposals.at.all(table.channel).some(isSame)) return;
  throw new Refusal(`You have already asked for ${quote(name)}. It waits for a GM, who finds it under /spell list.`);
}

function teach({ store }: Table, character: Character, spell: number): void {
  store.spells.teach.run(character.id, spell);
  store.proposals.removeLesson.run(character.id, spell);
}

/** The command that replaces a spell, ready to paste. It keeps whatever was not given anew. */
function replaceCommand(known: Spell, spell: Spell): string {
  const { name } = spell;
  const [level, design] = [spell.level ?? known.level, spell.design ?? known.design];
  const description = spell.description || known.description;
  const terms = design === null ? {} : writeDesign(unpackDesign(design));
  return `/spell add ${asTyped({ name, level, ...terms, replace: true, description })}`;
}

export function addSpell(table: Table, spell: Spell, replace: boolean): SpellNews {
  const { store, channel, seat, isGm } = table;
  const known = store.spells.named.get(channel, spell.key);
  if (known && replace) {
    requireGm(table, 'replace a spell');
    store.spells.replace.run(known.id, spell);
    return { kind: 'replaced', spell };
  }
  if (known) {
    const fix = isGm ? `replace it: ${replaceCommand(known, spell)}` : 'ask to learn it with /spell learn.';
    throw new Refusal(`${quote(known.name)} is in the spellbook already. Choose another name, or ${fix}`);
  }
  if (isGm) {
    inscribe(table, spell);
    return { kind: 'added', spell };
  }
  requireRoom(table, 1);
  requireNotAsked(table, spell.name, ({ user, key }) => user === seat.user && key === spell.key);
  const pupil = pickFrom(charactersOf(table));
  return requested(table, idOf(store.proposals.toAdd.run(enrol(table), pupil?.id ?? null, spell)));
}

function learn(table: Table, character: Character, spell: BookSpell): SpellNews {
  const name = quote(spell.name);
  if (spell.design === null) throw new Refusal(`${name} has only a level, so it needs no learning. Simply /cast it.`);
  if (table.isGm && character.user === table.seat.user) {
    throw new Refusal(`A GM’s characters know the whole book. To teach ${name} to a player, add player.`);
  }
  if (hasLearned(table, character, spell))
    throw new Refusal(`${quote(character.name)} knows ${name} already. Simply /cast it.`);
  if (table.isGm) {
    teach(table, character, spell.id);
    return { kind: 'taught', spell, pupil: casterOf(character, 'channel') };
  }
  requireNotAsked(table, spell.name, (proposal) => proposal.character === character.id && proposal.spell === spell.id);
  return requested(table, idOf(table.store.proposals.toLearn.run(enrol(table), character.id, spell.id)));
}

export function learnSpell(table: Table, options: Whose & { spell: string }): SpellNews {
  const spell = requireSpell(table, options.spell);
  return learn(table, requireCharacter(table, options, 'teach'), spell);
}

/** The button on a cast that was refused as not learned. */
export function askToLearn(table: Table, ids: { character: number; spell: number }): SpellNews {
  const { store, channel, seat } = table;
  const character = store.characters.byId.get(channel, ids.character);
  const spell = store.spells.byId.get(channel, ids.spell);
  if (character?.user !== seat.user) throw new Refusal('That is not one of your characters here. Use /spell learn.');
  if (!spell) throw new Refusal('That spell has left the spellbook. /spell list shows what is there.');
  return learn(table, character, spell);
}

export function settleRequest(table: Table, id: number, verdict: 'approved' | 'declined'): SpellNews {
  requireGm(table, 'approve or decline a request');
  const proposal = proposalById(table, id);
  table.store.proposals.remove.run(id);
  if (verdict === 'approved') {
    const known = table.store.spells.named.get(table.channel, proposal.key);
    if (known && !sameSpell(known, proposal)) {
      throw new Refusal(
        `The book has gained a different ${quote(known.name)}. Decline this one, or /spell remove that.`,
      );
    }
    const spell = known?.id ?? inscribe(table, proposal);
    const pupil = pupilOf(table, proposal);
    if (pupil) teach(table, pupil, spell);
  }
  return { kind: verdict, request: requestOf(table, proposal) };
}

/** Shows a waiting request again, for when its message has scrolled away. */
export function reviewRequest(table: Table, id: number): SpellNews {
  if (proposalById(table, id).user !== table.seat.user) requireGm(table, 'bring up another player’s request');
  return requested(table, id);
}

export function listRequests(table: Table): SpellRequest[] {
  return table.store.proposals.at.all(table.channel).map((proposal) => requestOf(table, proposal));
}
