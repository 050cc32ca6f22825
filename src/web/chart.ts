// This file draws the odds chart on the browser's canvas.

import { CHART_FONT, type ChartData, paintChart } from '../replies/casting/chart.js';

export async function drawChart(data: ChartData): Promise<Uint8Array> {
  await Promise.all([400, 700].map((weight) => document.fonts.load(`${weight} 1em "${CHART_FONT}"`)));
  const chart = paintChart(data, (width, height) => {
    const canvas = new OffscreenCanvas(width, height);
    const page = canvas.getContext('2d');
    if (!page) throw new Error('This browser has no canvas');
    return { canvas, page };
  });
  return new Uint8Array(await (await chart.convertToBlob()).arrayBuffer());
}
