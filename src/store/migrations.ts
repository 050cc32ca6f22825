import { V1 } from './migrations/v1.js';
import { V2 } from './migrations/v2.js';
import { V3 } from './migrations/v3.js';

/** Migration N takes `user_version` from N − 1 to N. Add to the end; a released one is never edited. */
export const MIGRATIONS: readonly string[] = [V1, V2, V3];
