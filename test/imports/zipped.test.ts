import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { unzipped } from '../../src/formats/zipped.js';

const TEXT = Buffer.from('Frogs rain down. '.repeat(10_000));

it('unzips a file of exactly the limit, and refuses one a byte larger', async () => {
  expect(Buffer.from(await unzipped(gzipSync(TEXT), TEXT.length)).equals(TEXT)).toBe(true);
  await expect(unzipped(gzipSync(TEXT), TEXT.length - 1)).rejects.toThrow('unzips to over');
});

it.each([
  ['is cut short', (zip) => zip.subarray(0, zip.length - 20)],
  ['has only its first bytes', (zip) => zip.subarray(0, 3)],
  ['understates its size', (zip) => Buffer.concat([zip.subarray(0, -4), Buffer.from([1, 0, 0, 0])])],
])('refuses a file that %s', async (_, damage) => {
  await expect(unzipped(damage(gzipSync(TEXT)), 2 ** 20)).rejects.toThrow('not whole gzip');
});
