import { expect, it } from 'vitest';
import { play } from '../support/process.js';

const SCRIPT = [
  ...['/cast level:3 pedhetl:5 hlakme:4', 'press Details', '/export', '/scenario list', '/help topic:dice', '/help'],
  ...['/scenario start name:Two', '/roll 3', '/scenario end', 'press End scenario', '/export'],
  ...[
    '/cast level:3 secret:true',
    'in #new',
    '/help',
    'press Try the sample campaign',
    '/table style plain:true',
    '/scenario list',
  ],
];

it('links to the page wherever it mentions checking, and nowhere else', () => {
  const { status, stdout } = play(SCRIPT, { env: { PAGE_URL: 'https://example.test/our page/' } });
  const replies = stdout.split(/\n\n(?!Check code|The codes|Check dice)/);
  const mention = replies.filter((reply) => /anyone (can (now )?)?check|verify|be checked|Started: /i.test(reply));
  expect(replies.filter((reply) => reply.includes('https://example.test/our%20page/'))).toEqual(mention);
  expect([status, mention.length]).toEqual([0, 9]);
});

it('has no link without PAGE_URL, and refuses one that is no address', () => {
  expect(play(SCRIPT).stdout).not.toContain('browser');
  expect(play([], { env: { PAGE_URL: 'example.test' } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('PAGE_URL is not valid'),
  });
});
