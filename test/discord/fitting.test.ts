// Whatever a layout hands over, what is sent must be within Discord's limits.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { payloadOf } from '../../src/discord/payloads.js';
import { escaped, escapedWithMentions } from '../../src/replies/kit/markup.js';
import { inPlainText } from '../../src/replies/kit/plain.js';
import { withFollowUps } from '../../src/replies/kit/reply.js';
import { messageFaults } from '../support/contract.js';
import { localGame } from '../support/local.js';

const UNITS = ['\\', '*', '😀', 'a', 'word ', 'line\n', '\\😀', '> ', 'א\n', '<@1>', '`'];
const runs = (most) =>
  fc
    .array(fc.tuple(fc.constantFrom(...UNITS), fc.noBias(fc.nat(most))), { minLength: 1, maxLength: 3 })
    .map((each) => `A${each.map(([unit, length]) => unit.repeat(length / unit.length)).join('')}`);
const text = (most) =>
  fc.tuple(runs(most), fc.constantFrom(escaped, escapedWithMentions)).map(([typed, escaping]) => escaping(typed));

it('fits any message, plain or not, with or without its users’ words', () => {
  const embed = fc.record(
    {
      title: text(200),
      author: text(200),
      description: text(3000),
      footer: text(1000),
      fields: fc
        .array(fc.record({ name: text(100), value: text(600) }), { maxLength: 30, size: 'max' })
        .chain((fields) => fc.subarray(fields)),
    },
    { requiredKeys: ['description'] },
  );
  const message = fc.record({ text: text(1500), embed }, { requiredKeys: ['embed'] });
  fc.assert(
    fc.property(message, fc.boolean(), (body, words) => {
      const whole = { kind: 'message', ...body };
      for (const each of [whole, ...withFollowUps(inPlainText(whole))])
        expect(messageFaults(payloadOf(each, { words }).body)).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

it('shows the whole of any description that a GM can type, within the limits', async () => {
  const { run } = localGame();
  const gm = { user: 'gwen', name: 'Gwen', channel: 'play', moderator: true };
  const kept = (shown) => shown.replace(/\\(.)/gu, '$1').replace(/[\s>…\p{Bidi_Control}]/gu, '');
  const descriptions = runs(1400).map((typed) => typed.slice(0, 4000).toWellFormed());
  await fc.assert(
    fc.asyncProperty(descriptions, async (description) => {
      const added = await run(gm, 'spell add', { name: 'Tale', level: 1, description, replace: true });
      expect(messageFaults(added, added.files)).toEqual([]);
      const parts = [added.embed.description, ...added.embed.fields.map(({ value }) => value)];
      const shown = added.file('.txt')?.toString().replace(/[\s>]/g, '') ?? parts.map(kept).join('');
      expect(shown).toBe(description.replace(/[\s>]/g, ''));
    }),
    { examples: [['\\'.repeat(2100)]] },
  );
});
