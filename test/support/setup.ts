import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUp } from './process.js';

fc.configureGlobal({ seed: 20_111_001 });
afterAll(cleanUp);
