// What becomes secret, case by case. Each row gives all that differs from a event that is wholly open.
import { expect, it } from 'vitest';
import { secrecyOf } from '../../src/game/tables/secrecy.js';
import { tableAt } from '../../src/game/tables/table.js';
import { localGame } from '../support/local.js';

const { game, store, seatOf } = localGame();
const at = (user, channel = 'play') => seatOf({ user, name: user, server: 'server', channel });
const STATS = { pedhetl: 5, hlakme: 4 };

game.startScenario(at('gwen'), { name: 'Tomb' });
game.joinTable(at('gwen', 'screen'), { channel: { channel: 'play', server: 'server', isVisible: true }, secret: true });
game.createCharacter(at('sam'), { name: 'hero', ...STATS });
game.createCharacter(at('gwen'), { name: 'villain', ...STATS });
for (const character of ['guard', 'spy']) game.cast(at('gwen'), { character, level: 1, ...STATS, modifier: 1 });
game.cast(at('gwen'), { character: 'spy', level: 1, modifier: 1, secret: true });
/** A player's; an NPC that nobody has met; one that has cast in public; and one that has since cast in secret. */
const [hero, villain, guard, spy] = ['hero', 'villain', 'guard', 'spy'].map((key) =>
  store.characters.named.get(1, key),
);

const of = (...characters) => characters.map((character) => ({ character, spent: 0 }));
const paidBy = (character) => [{ character, spent: 9 }];
/** The spells in force of a public cast, and of a secret one. */
const [seen, unseen] = [1, 3].map((id) => ({ entry: store.journal.byId.get(1, id) }));
const HIDDEN = { hidden: 1 };
const undoing = (secret, ...secretChanges) => ({ kind: 'undo', of: { kind: 'cast', secret, secretChanges } });

// biome-ignore format: a table
it.each([
  ['a player’s cast', 'sam', { kind: 'cast', changes: of(hero) }, { secretChanges: [false], tellsName: true }],
  ['a player’s secret cast', 'sam', { kind: 'cast', inSecret: true, changes: of(hero) }, { secret: true, secretChanges: [true] }],
  ['a player’s hidden spell', 'sam', { kind: 'cast', fromBook: HIDDEN, changes: paidBy(hero) }, { hiddenSpell: true, secretChanges: [false], tellsName: true }],
  ['a secret cast for a player', 'gwen', { kind: 'cast', inSecret: true, changes: of(hero) }, { secret: true, secretChanges: [true] }],
  ['a cast for a player in a screen', 'gwen screen', { kind: 'cast', changes: of(hero) }, { privateArea: 'screen', secretChanges: [true] }],
  ['an NPC’s first public cast', 'gwen', { kind: 'cast', inSecret: false, changes: paidBy(villain) }, { secretChanges: [false], tellsName: true }],
  ['a hidden NPC’s cast, unless it is asked for in public', 'gwen', { kind: 'cast', changes: of(villain) }, { secret: true, secretChanges: [true], secretUses: true }],
  ['a hidden NPC’s cast in a screen', 'gwen screen', { kind: 'cast', changes: of(villain) }, { privateArea: 'screen', secretChanges: [true], secretUses: true }],
  ['an NPC’s secret cast', 'gwen', { kind: 'cast', inSecret: true, changes: of(guard) }, { secret: true, secretChanges: [true], secretUses: true }],
  ['an NPC’s cast in a screen', 'gwen screen', { kind: 'cast', changes: of(guard) }, { privateArea: 'screen', secretChanges: [true], secretUses: true }],
  ['an NPC’s hidden spell, rolled', 'gwen', { kind: 'cast', fromBook: HIDDEN, changes: of(guard) }, { hiddenSpell: true, secretChanges: [false], tellsName: true }],
  ['an NPC’s hidden spell, paid for', 'gwen', { kind: 'cast', fromBook: HIDDEN, changes: paidBy(guard) }, { hiddenSpell: true, secretChanges: [true], tellsName: true }],
  ['a public NPC’s secret cast in a player’s hands', 'sam', { kind: 'cast', inSecret: true, changes: of(guard) }, { secret: true, secretChanges: [false] }],
  ['a secret roll', 'sam', { kind: 'roll', inSecret: true, changes: [] }, { secret: true }],
  ['an NPC’s public roll', 'gwen', { kind: 'roll', inSecret: false, changes: of(villain) }, { secretChanges: [false], tellsName: true }],
  ['a rest of everyone', 'gwen', { kind: 'rest', changes: of(hero, villain, guard, spy) }, { secretChanges: [false, true, false, true] }],
  ['a rest of secret NPCs', 'gwen', { kind: 'rest', changes: of(villain, spy) }, { secret: true, secretChanges: [true, true] }],
  ['one that shortens a public spell', 'gwen', { kind: 'rest', timed: [unseen, seen], changes: of(spy) }, { secretChanges: [true] }],
  ['one that shortens only a secret spell', 'gwen', { kind: 'rest', timed: [unseen], changes: [] }, { secret: true }],
  ['time passed in a screen', 'gwen screen', { kind: 'adjust', timed: [], changes: [] }, {}],
  ['a rest in a screen', 'gwen screen', { kind: 'rest', changes: of(hero) }, { secretChanges: [false] }],
  ['an adjustment in a screen', 'gwen screen', { kind: 'adjust', changes: of(hero) }, { privateArea: 'screen', secretChanges: [false] }],
  ['an adjustment of a secret NPC', 'gwen', { kind: 'adjust', changes: of(spy) }, { secret: true, secretChanges: [true] }],
  ['an undo in a screen', 'gwen screen', { ...undoing(false, false), changes: of(hero) }, { secretChanges: [false] }],
  ['an undo of a player’s secret', 'gwen', { ...undoing(true, true), changes: of(hero) }, { secretChanges: [true] }],
  ['an undo of a GM’s secret', 'gwen', { ...undoing(true, true), changes: of(villain) }, { secret: true, secretChanges: [true] }],
  ['an undo for an NPC that is secret by now', 'gwen', { ...undoing(false, false), changes: of(spy) }, { secretChanges: [true] }],
  ['an effect on everyone, set in a screen', 'gwen screen', { kind: 'effect', changes: [] }, {}],
  ['an effect on an NPC with secret totals', 'gwen', { kind: 'effect', changes: of(spy) }, { secret: true, secretChanges: [true] }],
  ['a dismissal of a public spell', 'gwen', { kind: 'effect', dismisses: [seen], changes: of(guard) }, { secretChanges: [false] }],
  ['a dismissal of a secret spell', 'sam', { kind: 'effect', dismisses: [unseen], changes: of(hero) }, { secret: true, secretChanges: [true] }],
  ['an edit of a player’s stats', 'gwen', { kind: 'character', changes: of(hero) }, { secretChanges: [false] }],
  ['an edit of a known NPC’s stats', 'gwen', { kind: 'character', changes: of(guard) }, { secret: true, secretChanges: [true] }],
  ['a new character', 'sam', { kind: 'create', npc: false }, { tellsName: true }],
  ['one made by a secret cast', 'sam', { kind: 'create', npc: false, inSecret: true }, {}],
  ['one made in a screen', 'sam screen', { kind: 'create', npc: false }, {}],
  ['a new NPC', 'gwen', { kind: 'create', npc: true }, {}],
  ['one made by a public cast', 'gwen', { kind: 'create', npc: true, byDice: true }, { tellsName: true }],
  ['an unplayed NPC given to a player', 'gwen', { kind: 'give', npc: false, was: villain, hasPast: false }, { tellsName: true }],
  ['one with a past', 'gwen', { kind: 'give', npc: false, was: villain, hasPast: true }, {}],
  ['one given in a screen', 'gwen screen', { kind: 'give', npc: false, was: villain, hasPast: false }, {}],
  ['one given to another GM', 'gwen', { kind: 'give', npc: true, was: villain, hasPast: false }, {}],
  ['a player’s character given on', 'gwen', { kind: 'give', npc: false, was: hero, hasPast: false }, {}],
])('%s', (_, who, event, differences) => {
  const open = { secret: false, privateArea: null, secretChanges: [], hiddenSpell: false, secretUses: false, tellsName: false };
  expect(secrecyOf(tableAt({ store }, at(...who.split(' '))), event)).toEqual({ ...open, ...differences });
});
