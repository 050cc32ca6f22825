// Draws the odds chart on Node's canvas.

import { createRequire } from 'node:module';
import { CHART_FONT, type ChartData, paintChart } from '../replies/casting/chart.js';

// The canvas is loaded with `require`, because on Node 20 a failed `import` of it is an uncaught error that ends the
// bot.
const require = createRequire(import.meta.url);
const { createCanvas, GlobalFonts }: typeof import('@napi-rs/canvas') = require('@napi-rs/canvas');

// The font ships with the bot, since a container often has none.
for (const weight of [400, 700]) {
  const file = require.resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);
  if (!GlobalFonts.registerFromPath(file, CHART_FONT)) throw new Error(`The chart font did not load from ${file}`);
}

export function drawChart(data: ChartData): Promise<Uint8Array> {
  return paintChart(data, (width, height) => {
    const canvas = createCanvas(width, height);
    return { canvas, page: canvas.getContext('2d') };
  }).encode('png');
}
