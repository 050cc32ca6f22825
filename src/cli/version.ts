import { createRequire } from 'node:module';
import { MIGRATIONS } from '../store/migrations.js';

export const { version: VERSION }: { version: string } = createRequire(import.meta.url)('../../../package.json');
export const DATABASE_FORMAT: number = MIGRATIONS.length;
