import type { JobTools } from '../slash/imports/jobs.js';

export function jobTools(game: JobTools['game']): JobTools {
  // The chart libraries are tens of megabytes, which a table that never asks for odds should not pay.
  return { game, drawChart: async (data) => (await import('./chart.js')).drawChart(data) };
}
