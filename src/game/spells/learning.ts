// Teaches spells to characters, takes them away, and settles players' requests.

import { mustBeLearned, needsNoApproval, sameSpell } from '../../engine/points/spell.js';
import type { Character, Profile } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import type { BookSpell } from '../../store/spells/spells.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { chooseCharacter } from '../characters/choose.js';
import type { CharacterChoice } from '../characters/types.js';
import { casterNameOf } from '../characters/views.js';
import { may, permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { hasSecretTotals, resultOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { isHiddenHere, ownSpellsOf, requireExactSpell, requireSpell, spellById, spellNamed, spellOf } from './book.js';
import { addToBook } from './editing.js';
import { askForLesson, characterToTeach, proposalById, requestNews } from './requests.js';
import type { SpellNews } from './types.js';

/**
 * True if the caster needs no lessons, because a GM is casting with an NPC or with a character of their own. Where
 * every spell must be learned, a GM's member of the party learns them as the others do.
 */
export function knowsBook(table: Table, caster: Character | Profile): boolean {
  const isOwn = !('user' in caster) || caster.user === table.seat.user;
  return may(table, 'writeBook') && (caster.npc === 1 || (isOwn && !table.rules.learning));
}

function teach(table: Table, character: Character, spell: number): void {
  const { store } = table;
  store.spells.teach.run(character.id, spell, flag(may(table, 'writeBook')));
  store.proposals.removeLesson.run(character.id, spell);
}

function lessonNews(
  table: Table,
  kind: 'taught' | 'unlearned',
  character: Character,
  spell: BookSpell,
): Result<SpellNews> {
  const isPublic = !isHiddenHere(table, spell) && !hasSecretTotals(table, character);
  const needsNoLesson = needsNoApproval(spell, table.rules) || knowsBook(table, character);
  return resultOf(isPublic, (audience) => ({
    kind,
    needsNoLesson,
    spell: spellOf(spell),
    pupil: casterNameOf(table, character, audience),
  }));
}

function learn(table: Table, character: Character, spell: BookSpell): Result<SpellNews> {
  const name = quote(spell.name);
  if (mustBeLearned(spell, table.rules) && character.user === table.seat.user && knowsBook(table, character)) {
    throw new Refusal(`A GM’s characters know the whole book.`, {
      typed: `To teach ${name} to a player, add player.`,
      tapped: 'Choose a player’s character.',
    });
  }
  if (ownSpellsOf(table, character)(spell))
    throw new Refusal(`${quote(character.name)} knows ${name} already.`, see('sheet', 'Simply /cast it.'));
  if (!needsNoApproval(spell, table.rules) && !may(table, 'writeBook')) return askForLesson(table, character, spell);
  teach(table, character, spell.id);
  return lessonNews(table, 'taught', character, spell);
}

export function learnSpell(table: Table, options: CharacterChoice & { spell: string }): Result<SpellNews> {
  const spell = requireSpell(table, options.spell);
  return learn(table, chooseCharacter(table, options, 'teach'), spell);
}

/** Handles the button that asks to learn a spell, under a cast that was refused because it was not learned. */
export function askToLearn(table: Table, ids: { character: number; spell: number }): Result<SpellNews> {
  return learn(table, chooseCharacter(table, ids, 'useCharacter'), spellById(table, ids.spell));
}

export function unlearnSpell(table: Table, options: CharacterChoice & { spell: string }): Result<SpellNews> {
  const character = chooseCharacter(table, options, 'unlearn');
  const spell = requireExactSpell(table, options.spell);
  if (table.store.spells.unteach.run(character.id, spell.id).changes > 0)
    return lessonNews(table, 'unlearned', character, spell);
  throw new Refusal(
    `${quote(character.name)} has not learned ${quote(spell.name)}.`,
    see('sheet', '/character show lists what it has.'),
  );
}

export function settleRequest(table: Table, id: number, verdict: 'approved' | 'declined'): Result<SpellNews> {
  permit(table, 'settleRequest');
  const proposal = proposalById(table, id);
  table.store.proposals.remove.run(id);
  if (verdict === 'approved') {
    const existing = spellNamed(table, proposal.name);
    if (existing && !sameSpell(spellOf(existing), spellOf(proposal))) {
      throw new Refusal(`The book has gained a different ${quote(existing.name)}.`, {
        typed: 'Decline this one, or rename that with /spell edit.',
        tapped: 'Decline this one, or rename that.',
        place: 'panelBook',
      });
    }
    const spell = existing?.id ?? addToBook(table, spellOf(proposal));
    const pupil = characterToTeach(table, proposal);
    if (pupil) teach(table, pupil, spell);
  }
  return requestNews(table, verdict, proposal);
}
