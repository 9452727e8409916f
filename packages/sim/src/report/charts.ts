import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'
import type { Chart } from '../schema/document.ts'
import { plain, scaleOf } from '../statistics/digits.ts'
import { printable } from '../text/words.ts'

/** Narrow enough to be read at a phone's width; a wider page scales it up. */
const WIDTH = 400
/** From Okabe and Ito's palette, which the colour-blind can tell apart. No chart relies on colour alone. */
const BLUE = '#56b4e9'
const ORANGE = '#e69f00'
const DARK = '#1a1a1a'
const TARGET = { stroke: '#b34700', strokeWidth: 1.5, strokeDasharray: '4 3' }

type Of<Type extends Chart['type']> = Extract<Chart, { type: Type }>

function short(text: string, most: number): string {
  const letters = [...printable(text)]
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('')
}

function marginFor(labels: string[]): number {
  return 16 + 6.3 * Math.min(28, Math.max(1, ...labels.map((label) => label.length)))
}

function lengths({ series, unit }: Of<'lengths'>): Plot.PlotOptions {
  const bars = series.flatMap((each, facet) => each.bars.map((bar) => ({ ...bar, facet, percent: 100 * bar.share })))
  const bounds = series.flatMap((each, facet) => each.bounds.map((x) => ({ x, facet })))
  return {
    height: 60 + 85 * series.length,
    marginRight: 12,
    x: { label: unit },
    y: { label: '% of games', ticks: 2, insetTop: 14 },
    fy: { axis: null, padding: 0.15 },
    marks: [
      Plot.rectY(bars, { x1: 'from', x2: 'to', y: 'percent', fy: 'facet', fill: '#0072b2', insetLeft: 0.5 }),
      Plot.ruleY([0]),
      Plot.ruleX(bounds, { x: 'x', fy: 'facet', ...TARGET }),
      Plot.text(series, {
        fy: (_, facet) => facet,
        text: (each) => short(each.label, 50),
        frameAnchor: 'top-left',
        dx: 6,
        fontWeight: 'bold',
        fill: DARK,
        stroke: '#fff',
      }),
    ],
  }
}

function bars({ rows, axis, unit, reference }: Of<'bars'>): Plot.PlotOptions {
  const scaled = (value: number | null): number | undefined => (value === null ? undefined : scaleOf(unit) * value)
  const data = rows.map(({ estimate }, y) => ({
    y,
    value: scaled(estimate.value),
    low: scaled(estimate.low),
    high: scaled(estimate.high),
  }))
  return {
    height: 45 + 19 * rows.length,
    marginTop: 5,
    marginBottom: 40,
    marginLeft: marginFor(rows.map(({ label }) => label)),
    x: {
      label: `${short(axis, 40)}${unit === 'share' ? ' (%)' : ''}`,
      labelArrow: 'none',
      grid: true,
      ticks: 5,
      nice: true,
    },
    y: {
      type: 'band',
      domain: [...rows.keys()],
      label: null,
      tickSize: 0,
      tickFormat: (y: number) => short(rows[y].label, 28),
    },
    marks: [
      Plot.barX(data, { x: 'value', y: 'y', fill: ({ value }) => (value < 0 ? ORANGE : BLUE) }),
      Plot.ruleY(data, { x1: 'low', x2: 'high', y: 'y', stroke: DARK, strokeWidth: 1.5 }),
      Plot.ruleX([0]),
      Plot.ruleX(reference === undefined ? [] : [scaleOf(unit) * reference], TARGET),
    ],
  }
}

function line({ points, x, y, unit }: Of<'line'>): Plot.PlotOptions {
  const scaled = (value: number | null): number => (value === null ? Number.NaN : scaleOf(unit) * value)
  const data = points
    .map(({ x, estimate }) => ({
      x,
      y: scaled(estimate.value),
      low: scaled(estimate.low),
      high: scaled(estimate.high),
    }))
    .sort((a, b) => a.x - b.x)
  return {
    height: 220,
    marginBottom: 38,
    x: {
      label: short(x, 40),
      labelArrow: 'none',
      inset: 12,
      ticks: data.length <= 10 ? data.map((point) => point.x) : 6,
      tickFormat: String,
    },
    y: { label: `${short(y, 40)}${unit === 'share' ? ' (%)' : ''}`, grid: true, zero: true, nice: true },
    marks: [
      Plot.line(data, { x: 'x', y: 'y', stroke: '#0072b2' }),
      Plot.dot(data, { x: 'x', y: 'y', fill: '#0072b2' }),
      Plot.ruleX(data, { x: 'x', y1: 'low', y2: 'high', stroke: DARK, strokeWidth: 1.5 }),
    ],
  }
}

function grid({ cells, columns, x, y, unit }: Of<'grid'>): Plot.PlotOptions {
  const rows = [...new Set(cells.map((cell) => cell.y))]
  const values = cells.map((cell) => cell.value)
  const [least, most] = [Math.min(...values), Math.max(...values)]
  const slanted = columns.some((column) => column.length * columns.length > 40)
  const below = slanted ? 80 : 40
  const label = ({ value }: { value: number }): string =>
    (columns.length > 8 && unit === 'number' && value < 10 ? value.toFixed(1) : plain(scaleOf(unit) * value)) +
    (unit === 'share' ? '%' : '')
  return {
    height: 10 + below + 24 * rows.length,
    marginTop: 10,
    marginBottom: below,
    marginLeft: 22 + marginFor(rows),
    x: {
      type: 'band',
      domain: columns,
      label: short(x, 40) || null,
      tickRotate: slanted ? -35 : 0,
      tickFormat: (text: string) => short(text, 18),
    },
    y: { type: 'band', domain: rows, label: short(y, 40), tickFormat: (text: string) => short(text, 28) },
    color: { type: 'linear', scheme: 'blues' },
    marks: [
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'value' }),
      columns.length <= 14
        ? Plot.text(cells, {
            x: 'x',
            y: 'y',
            text: label,
            fontSize: 9,
            fill: ({ value }) => (value > least + 0.6 * (most - least) ? '#fff' : DARK),
          })
        : null,
    ],
  }
}

/** A large map is drawn in blocks of tiles, so that the page stays small. */
function map({ rows, values }: Of<'map'>): Plot.PlotOptions {
  const step = Math.ceil(Math.max(rows.length, rows[0].length) / 64)
  const tiles = []
  for (let y = 0; y < rows.length; y += step) {
    for (let x = 0; x < rows[0].length; x += step) {
      const value = values
        .slice(y, y + step)
        .flatMap((row) => row.slice(x, x + step))
        .reduce((sum, each) => sum + each, 0)
      tiles.push({ x, y, value, tile: rows[y][x] })
    }
  }
  const only = (tile: string) => ({ x: 'x', y: 'y', filter: (each: { tile: string }) => each.tile === tile })
  return {
    height: Math.min(2 * WIDTH, Math.max(20, (WIDTH * rows.length) / rows[0].length)),
    margin: 1,
    x: { type: 'band', axis: null, padding: 0, round: false },
    y: { type: 'band', axis: null, padding: 0, round: false },
    color: { type: 'sqrt', scheme: 'oranges' },
    marks: [
      Plot.cell(tiles, { x: 'x', y: 'y', fill: 'value', shapeRendering: 'crispEdges' }),
      Plot.cell(tiles, { ...only('#'), fill: DARK, shapeRendering: 'crispEdges' }),
      Plot.dot(tiles, { ...only('%'), r: 1.2, fill: '#00553f' }),
      Plot.text(tiles, { ...only('B'), text: () => 'B', fontWeight: 'bold', fill: DARK, stroke: '#fff' }),
    ],
  }
}

const { document } = parseHTML('<!doctype html><html><body></body></html>')

export function chartSvg(chart: Chart, caption: string): string {
  const options = ({ lengths, bars, line, grid, map }[chart.type] as (chart: Chart) => Plot.PlotOptions)(chart)
  const svg = Plot.plot({ ...options, document, width: WIDTH, style: { fontSize: '11px' } })
  // Plot copies axis labels into attributes, which linkedom does not escape as fully as text.
  for (const labelled of svg.querySelectorAll('[aria-label]')) labelled.removeAttribute('aria-label')
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg')
  svg.setAttribute('role', 'img')
  svg.setAttribute('aria-label', printable(caption).replace(/[<>&"]/g, ' '))
  // Two decimals are finer than any screen, and make the page a third of the size.
  return svg.outerHTML.replace(/ (?:x|y|width|height|transform|d|[xy][12]|c[xy])="[^"]*"/g, (attribute) =>
    attribute.replace(/(\.\d\d)\d+/g, '$1'),
  )
}
