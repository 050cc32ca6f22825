import fc from 'fast-check';
import { expect, it } from 'vitest';
import { localGame } from '../support/local.js';
import { STATS, useBot } from '../support/table.js';

const world = useBot();
const COMMAND = /(^|[\s`])\/[a-z]+|\b[a-z]+:(true|false|-?\d)/;
const OPTION = /\/(?!help)[a-z ]+ [a-z]+:\S/;

it('names a command to someone who typed, and offers a button to someone who tapped', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Kor', ...STATS });
  expect(await gm.run('rest')).toMatchObject({ text: expect.stringContaining('/status'), labels: [] });
  const tapped = await gm.press(await gm.run('gm panel'), 'Rest');
  expect([tapped.text, tapped.labels]).toEqual([expect.not.stringMatching(COMMAND), ['See the party']]);
  expect((await gm.press(tapped, 'See the party')).text).toContain('Kor');
});

it('offers a GM’s button only to a GM', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Kor', will: 50 });
  await gm.run('spell learn', { spell: 'Fire Dart', player: sam.who });
  const again = async (player, values) =>
    player.press(await player.run('cast', { spell: 'Fire Dart', ...values }), 'Again');
  expect(await again(sam)).toMatchObject({ text: expect.stringMatching(/^Too few power points/), labels: [] });
  await gm.run('rest');
  expect((await again(gm, { player: sam.who })).labels).toEqual(['GM panel']);
});

it('never tells anyone to type a command, however old the button and whoever presses it', async () => {
  const local = localGame();
  const people = ['Gwen', 'Sam', 'Ana'].map((name) => ({ user: name, name, server: 's', channel: 'c' }));
  const [gm, sam, ana] = people;
  const [refusals, answers] = [new Set(), new Set()];
  const controls = new Map();
  function keep(id, choice) {
    const [kind] = id.split(':');
    controls.set(kind, (controls.get(kind) ?? new Map()).set(id + choice, [id, choice]));
  }
  function note(reply, isTap) {
    for (const message of [reply, ...(reply.followUps ?? []), ...reply.posts]) {
      if (isTap && message.refused) refusals.add(message.text.replace(/\d+/g, '#'));
      if (isTap) answers.add(message.text?.replace(/\d+/g, '#'));
      for (const { custom_id: id } of message.buttons ?? []) keep(id);
      for (const { custom_id: id, options } of message.menus ?? [])
        for (const { value } of options.slice(0, 25)) keep(id, value);
    }
  }
  const typed = [
    [gm, 'scenario start', { name: 'Tomb' }],
    [sam, 'cast', { level: 1, pedhetl: 1, hlakme: 1, will: 50 }],
    [ana, 'cast', { level: 1, pedhetl: 2, hlakme: 1, secret: true }],
    [sam, 'spell learn', { spell: 'Fire Dart' }],
    [sam, 'roll', { dice: '2d6', target: 'Ana' }],
    [sam, 'roll', { stat: 'Hlákme', target: 'Ana' }],
    [ana, 'odds', { level: 2 }],
    [gm, 'call', { level: 2 }],
    [gm, 'gm panel'],
    [sam, 'cast'],
    [sam, 'status'],
  ];
  const steps = fc.sample(fc.tuple(fc.nat(), fc.nat(), fc.nat(5)), 6000);
  for (const [index, [pick, filling, who]] of steps.entries()) {
    if (index % 150 === 0)
      for (const [person, name, values] of typed) note(await local.run(person, name, values), false);
    // Controls are drawn by kind, or the many menu options would crowd out the rest.
    const kinds = [...controls.values()].map((ofKind) => [...ofKind.values()]);
    const kind = kinds[pick % kinds.length];
    const [id, choice] = kind[filling % 2 ? kind.length - 1 : filling % kind.length];
    const person = people[who] ?? gm;
    const reply = await local.press(person, id, {}, choice);
    if (reply.kind !== 'form') note(reply, true);
    else {
      const answers = ['', '1', '0', 'Fire Dart', 'Sam', 'Tomb'];
      const values = reply.fields.map(({ name, kind: input }, at) => [
        name,
        input === 'number' ? answers[(filling >> at) % 3] : answers[(filling >> at) % 6],
      ]);
      note(await local.press(person, reply.id, Object.fromEntries(values)), true);
    }
  }
  expect([...refusals].filter((text) => COMMAND.test(text))).toEqual([]);
  // A deleted character or spell is given as the line that would make it again, which is the only record of it.
  expect([...answers].filter((text) => OPTION.test(text) && !text.includes('To make it again'))).toEqual([]);
  expect(refusals.size).toBeGreaterThan(60);
});
