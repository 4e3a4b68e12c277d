import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type Scale,
} from 'chart.js';
import { drawnSeries, type Figure, type Series } from './figure';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Filler, Tooltip);

type Dataset = ChartDataset<'bar' | 'line', number[]>;

/** A canvas cannot use CSS variables, so they are looked up as they apply to it now. */
interface Look {
  readonly rem: number;
  readonly fontSize: number;
  readonly fontFamily: string;
  colour(token: string, opacity?: number): string;
}

function lookOf(canvas: HTMLCanvasElement): Look {
  const style = getComputedStyle(canvas);
  return {
    rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    fontSize: Number.parseFloat(style.fontSize),
    fontFamily: style.fontFamily,
    colour: (token, opacity = 1) => `rgb(from ${style.getPropertyValue(token)} r g b / calc(alpha * ${opacity}))`,
  };
}

function hatching(colour: string, rem: number): CanvasPattern | string {
  const size = Math.round(rem / 2);
  const tile = new OffscreenCanvas(size, size);
  const pen = tile.getContext('2d');
  if (!pen) return colour;
  pen.strokeStyle = colour;
  pen.lineWidth = size / 4;
  for (const shift of [-size, 0, size]) {
    pen.moveTo(shift - 1, size + 1);
    pen.lineTo(shift + size + 1, -1);
  }
  pen.stroke();
  return pen.createPattern(tile, 'repeat') ?? colour;
}

/** Brass that brightens along the value axis. */
function polish({ ctx, width, height, options }: Chart, look: Look): CanvasGradient {
  const sideways = options.indexAxis === 'y';
  const gradient = sideways ? ctx.createLinearGradient(0, 0, width, 0) : ctx.createLinearGradient(0, height, 0, 0);
  gradient.addColorStop(0, look.colour('--brass-dark'));
  gradient.addColorStop(0.8, look.colour('--brass'));
  return gradient;
}

function datasetOf({ label, values, mark, colour: token }: Series, look: Look): Dataset {
  const { rem } = look;
  const colour = look.colour(token);
  const common = { label, data: [...values], borderColor: colour, backgroundColor: colour };
  const bar = {
    ...common,
    type: 'bar',
    order: 1,
    borderWidth: 1,
    borderSkipped: false,
    borderRadius: rem / 5,
  } as const;
  const line = {
    ...common,
    type: 'line',
    borderWidth: rem / 6,
    pointRadius: values.length === 1 ? rem / 4 : 0,
  } as const;
  switch (mark) {
    case 'hatched-bar':
      return { ...bar, backgroundColor: hatching(colour, rem) };
    case 'hollow-bar':
      return { ...bar, backgroundColor: look.colour(token, 0.12) };
    case 'dots':
      return { ...line, order: 1, showLine: false, borderWidth: 0, pointRadius: rem / 6 };
    case 'diamonds':
      return {
        ...line,
        showLine: false,
        borderColor: look.colour('--surface'),
        borderWidth: 1,
        pointStyle: 'rectRot',
        pointRadius: rem / 2.4,
      };
    case 'steps':
      return { ...line, stepped: true, fill: true, backgroundColor: look.colour(token, 0.18) };
    case 'line':
      return { ...line, cubicInterpolationMode: 'monotone' };
    default:
      return {
        ...bar,
        borderColor: look.colour('--brass-dark'),
        backgroundColor: ({ chart }: { chart: Chart }) => polish(chart, look),
      };
  }
}

/** Chart.js gives an axis half the width at most, and cuts off the names that need more. */
function widenForNames(axis: Scale, { fontSize, fontFamily }: Look): void {
  axis.ctx.font = `600 ${fontSize}px ${fontFamily}`;
  axis.width = Math.max(...axis.getLabels().map((name) => axis.ctx.measureText(name).width)) + fontSize * 1.2;
}

/** Returns a function that clears the canvas for the next drawing. */
export function drawChart(canvas: HTMLCanvasElement, figure: Figure, width: number, height: number): () => void {
  const look = lookOf(canvas);
  const series = drawnSeries(figure);
  const stacked = figure.layout === 'stacked';
  const text = {
    color: look.colour('--text-muted'),
    font: { family: look.fontFamily, size: look.fontSize, weight: 600 },
  };
  const tickLabels = figure.ticks ?? figure.labels;
  const labelAxis = {
    stacked,
    offset: figure.layout !== 'timeline' || figure.labels.length === 1,
    afterFit: (axis: Scale): void => void (stacked && widenForNames(axis, look)),
    grid: { display: false },
    border: { color: look.colour('--line-strong') },
    ticks: {
      ...text,
      maxRotation: 0,
      autoSkip: figure.layout === 'timeline',
      autoSkipPadding: 2 * look.rem,
      callback: (index: string | number): string => tickLabels[Number(index)],
    },
  };
  const valueAxis = {
    stacked,
    min: figure.min ?? 0,
    max: figure.max,
    grid: { color: look.colour('--line', 0.6) },
    border: { display: false },
    ticks: {
      ...text,
      maxRotation: 0,
      maxTicksLimit: 7,
      precision: figure.max === 1 ? 2 : 0,
      callback: (value: string | number): string => series[0].format(Number(value)),
    },
  };

  Object.assign(canvas, { width, height });
  const chart = new Chart<'bar' | 'line', number[], string>(canvas, {
    type: 'bar',
    data: { labels: [...figure.labels], datasets: series.map((one) => ({ ...datasetOf(one, look), clip: false })) },
    options: {
      animation: false,
      datasets: { bar: { maxBarThickness: (stacked ? 2.2 : 4.5) * look.rem } },
      responsive: false,
      maintainAspectRatio: false,
      indexAxis: stacked ? 'y' : 'x',
      interaction: { mode: 'index', axis: stacked ? 'y' : 'x', intersect: false },
      scales: stacked ? { x: valueAxis, y: labelAxis } : { x: labelAxis, y: valueAxis },
      plugins: {
        tooltip: {
          titleFont: text.font,
          bodyFont: text.font,
          displayColors: false,
          callbacks: {
            label: ({ datasetIndex, dataIndex }) => {
              const { label, values, format } = series[datasetIndex];
              return `${label}: ${format(values[dataIndex])}`;
            },
          },
        },
      },
    },
  });
  return () => chart.destroy();
}
