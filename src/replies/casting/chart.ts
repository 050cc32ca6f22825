import { BarController, BarElement, CategoryScale, Chart, type ChartItem, LinearScale } from 'chart.js';
import type { Outlook } from '../../engine/dice/odds.js';
import { percent } from '../../text/words.js';

export interface LevelBar {
  readonly level: number;
  readonly chance: number;
  readonly isAsked: boolean;
}

export interface ChartData {
  /** This is the spell level for which the chart's forecast of later casts is drawn. */
  readonly level: number;
  readonly levels: readonly LevelBar[];
  readonly backfire: number;
  readonly outlooks: readonly Outlook[];
}

/** The part of a canvas's 2D context that the chart uses. Both a browser and @napi-rs/canvas provide it. */
interface Page<Canvas> {
  font: string;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineJoin: string;
  measureText(text: string): { width: number };
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawImage(canvas: Canvas, x: number, y: number): void;
  setLineDash(lengths: number[]): void;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  stroke(): void;
}

type NewCanvas<Canvas> = (width: number, height: number) => { canvas: Canvas; page: Page<NoInfer<Canvas>> };

/** Draws the odds chart and returns it as a PNG. */
export type DrawChart = (data: ChartData) => Promise<Uint8Array>;

// A phone shows the chart at about two fifths of this width, so no text in it is smaller than 26 px.
export const CHART_WIDTH = 800;
export const CHART_HEIGHT = 460;
const MARGIN = 24;
const BAR_WIDTH = 104;
export const CHART_FONT = 'Pedhetl Inter';
// The chart has its own dark background, close to Discord's dark theme, so it is legible in the light theme too.
const [PAPER, INK, GRID] = ['#2b2d31', '#f2f3f5', '#44474e'];
// These colours follow Okabe and Ito's palette for colour-blind readers, lightened for a dark background.
const [BLUE, SKY, ORANGE, VERMILION, GREY] = ['#56b4e9', '#3f88b5', '#f0b232', '#ff8a65', '#b5bac1'];
const BAND = '#453d2a';
const MOST_LABELLED_BARS = 9;

Chart.register(BarController, BarElement, CategoryScale, LinearScale);
Chart.defaults.font = { ...Chart.defaults.font, family: `"${CHART_FONT}"`, size: 26 };
Chart.defaults.color = INK;

interface Bar {
  readonly tick: string;
  readonly value: number;
  readonly color: string;
  readonly label?: string;
  readonly marked?: boolean;
}

interface Panel {
  readonly top: number;
  readonly height: number;
  readonly bars: readonly Bar[];
  readonly max: number;
  readonly showsScale?: boolean;
}

function write(
  page: Page<never>,
  text: string,
  x: number,
  y: number,
  style: { bold?: boolean; size?: number; color?: string; centred?: boolean },
): void {
  page.font = `${style.bold ? 700 : 400} ${style.size ?? 26}px "${CHART_FONT}"`;
  const width = page.measureText(text).width;
  const left = style.centred ? Math.max(MARGIN, Math.min(x - width / 2, CHART_WIDTH - MARGIN / 2 - width)) : x;
  // An outline in the background colour keeps a label legible where it crosses a bar or a line.
  page.strokeStyle = PAPER;
  page.lineWidth = 6;
  page.lineJoin = 'round';
  page.strokeText(text, left, y);
  page.fillStyle = style.color ?? INK;
  page.fillText(text, left, y);
}

function barChart(canvas: unknown, { bars, max, showsScale = false }: Panel): Chart<'bar'> {
  // chart.js is typed for a browser's canvas; Node's has every method that it calls.
  return new Chart(canvas as ChartItem, {
    type: 'bar',
    data: {
      labels: bars.map(({ tick }) => tick),
      datasets: [
        {
          data: bars.map(({ value }) => value),
          backgroundColor: bars.map(({ color }) => color),
          borderColor: INK,
          borderWidth: bars.map(({ marked }) => (marked ? 3 : 0)),
          categoryPercentage: 0.92,
          maxBarThickness: BAR_WIDTH,
        },
      ],
    },
    options: {
      responsive: false,
      devicePixelRatio: 1,
      animation: false,
      layout: { padding: { top: 40 } },
      scales: {
        x: {
          grid: { display: false },
          border: { color: GREY },
          ticks: { maxRotation: 0, autoSkip: false },
        },
        y: {
          display: showsScale,
          min: 0,
          max,
          grid: { color: GRID },
          border: { display: false },
          ticks: { stepSize: max / 2, callback: (value) => `${Number(value) * 100}%` },
        },
      },
    },
  });
}

/** Draws the bars, then a dashed line at `threshold`, then the labels over both. */
function drawPanel<Canvas>(newCanvas: NewCanvas<Canvas>, page: Page<Canvas>, panel: Panel, threshold?: number): void {
  const { canvas } = newCanvas(CHART_WIDTH - 2 * MARGIN, panel.height);
  const chart = barChart(canvas, panel);
  const columns = chart.getDatasetMeta(0).data;
  // A band marks the asked level even when its bar has no height.
  const asked = columns[panel.bars.findIndex(({ marked }) => marked)];
  if (asked) {
    const width = Math.max(44, Math.min(BAR_WIDTH + 12, chart.chartArea.width / columns.length));
    page.fillStyle = BAND;
    page.fillRect(MARGIN + asked.x - width / 2, panel.top + 4, width, panel.height - 4);
  }
  page.drawImage(canvas, MARGIN, panel.top);
  if (threshold !== undefined) {
    const y = panel.top + (chart.scales.y?.getPixelForValue(threshold) ?? 0);
    dash(page, MARGIN + chart.chartArea.left, MARGIN + chart.chartArea.right, y);
  }
  columns.forEach(({ x, y }, index) => {
    const { label, marked } = panel.bars[index] ?? {};
    if (label) write(page, label, MARGIN + x, panel.top + y - 10, { bold: marked, centred: true });
  });
  chart.destroy();
}

function dash(page: Page<never>, from: number, to: number, y: number): void {
  page.strokeStyle = VERMILION;
  page.lineWidth = 4;
  page.setLineDash([14, 8]);
  page.beginPath();
  page.moveTo(from, y);
  page.lineTo(to, y);
  page.stroke();
  page.setLineDash([]);
}

function levelBars(levels: readonly LevelBar[]): Bar[] {
  const isCrowded = levels.length > MOST_LABELLED_BARS;
  const askedAt = levels.findIndex(({ isAsked }) => isAsked);
  const step = levels.length > 14 ? 5 : 1;
  return levels.flatMap(({ level, chance, isAsked }, index) => {
    const crowdsAsked = step > 1 && askedAt >= 0 && Math.abs(index - askedAt) < levels.length / 12;
    const bar = {
      tick: isAsked || (level % step === 0 && !crowdsAsked) ? String(level) : '',
      value: chance,
      color: isAsked ? ORANGE : SKY,
      label: isAsked || !isCrowded ? percent(chance, 0) : undefined,
      marked: isAsked,
    };
    const skipsLevels = level - (levels[index - 1]?.level ?? level) > 1;
    return skipsLevels ? [{ tick: step > 1 ? '' : '…', value: 0, color: PAPER }, bar] : [bar];
  });
}

export function paintChart<Canvas>(
  { level, levels, backfire, outlooks }: ChartData,
  newCanvas: NewCanvas<Canvas>,
): Canvas {
  const { canvas, page } = newCanvas(CHART_WIDTH, CHART_HEIGHT);
  page.fillStyle = PAPER;
  page.fillRect(0, 0, CHART_WIDTH, CHART_HEIGHT);

  write(page, 'Chance to cast, by level', MARGIN, 40, { bold: true, size: 28 });
  dash(page, 470, 506, 31);
  write(page, `Backfire ${percent(backfire, 1)}`, 518, 40, { color: VERMILION, bold: true });
  const showsScale = levels.length > MOST_LABELLED_BARS;
  drawPanel(newCanvas, page, { top: 48, height: 210, bars: levelBars(levels), max: 1, showsScale }, backfire);

  write(page, `Level ${level} again and again, with no rest`, MARGIN, 300, { bold: true, size: 28 });
  const bars = outlooks.map(({ cast, meanReservoir }) => ({
    // Large means drop their decimal, because six long labels would run into each other.
    tick: `${meanReservoir.toFixed(meanReservoir < 9.95 ? 1 : 0)} dice`,
    value: cast,
    color: BLUE,
    label: percent(cast, 0),
  }));
  drawPanel(newCanvas, page, { top: 304, height: 150, bars, max: 1 });
  return canvas;
}
