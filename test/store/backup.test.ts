import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { makePrivateFile } from '../../src/store/file/private-file.js';
import { scratch } from '../support/process.js';

vi.mock('node:fs', { spy: true });

it('makes a file in a folder that another start made a moment after it looked', () => {
  const folder = join(scratch(), 'data');
  existsSync.mockImplementationOnce(() => Boolean(mkdirSync(folder)));
  makePrivateFile(join(folder, 'game.sqlite'));
  expect(existsSync(join(folder, 'game.sqlite'))).toBe(true);
});
