// Checks that a job's process can start and do real work. Neither check opens the database.

import type { RunJob } from '../../slash/jobs/jobs.js';
import { jobProcesses } from '../job-tools.js';
import { type DoctorFinding, faultFinding, okFinding } from './findings.js';

const REINSTALL = 'Install Pedhétl again on this machine, with "npm ci" in a clone';

async function trying(works: string, fix: string, work: (run: RunJob) => Promise<unknown>): Promise<DoctorFinding[]> {
  const quiet = { info() {}, warn() {}, error() {} };
  try {
    await work(jobProcesses('', quiet));
    return [okFinding(works)];
  } catch (error) {
    return [faultFinding(`It failed (${String(error).split('\n')[0]}).\n${fix}`)];
  }
}

export function checkJob(): Promise<DoctorFinding[]> {
  const bytes = new TextEncoder().encode('name,level\nWard,1\n');
  return trying(
    'A job’s process starts, and reads a spell list.',
    `${REINSTALL}, and let it start other processes.`,
    (run) => run('countSpells', bytes),
  );
}

export function checkChart(): Promise<DoctorFinding[]> {
  const data = { level: 1, levels: [{ level: 1, chance: 0.5, isAsked: true }], backfire: 0.1, outlooks: [] };
  return trying('A chart is drawn.', `/odds answers without its picture. ${REINSTALL}.`, (run) => run('chart', data));
}
