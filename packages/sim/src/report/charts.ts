import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'
import type { Chart } from '../schema/document.ts'
import { plain, scaleOf, type Unit } from '../statistics/digits.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { printable } from '../text/words.ts'
import { heightOf, widthOf, wrapped } from './labels.ts'

/** Narrow enough to be read at a phone's width; a wider page scales it up. */
const WIDTH = 400
/** From Okabe and Ito's palette, which the colour-blind can tell apart. No chart relies on colour alone. */
const BLUE = '#56b4e9'
const DEEP_BLUE = '#0072b2'
const ORANGE = '#e69f00'
const DARK = '#1a1a1a'
const TARGET = { stroke: '#b34700', strokeWidth: 1.5, strokeDasharray: '4 3' }

type Of<Type extends Chart['type']> = Extract<Chart, { type: Type }>

/** The room for a label beside a row, and for one that runs along an axis. */
const BESIDE = 170
const ALONG = WIDTH - 50

function marginFor(labels: string[]): number {
  return 12 + Math.max(10, ...labels.map(widthOf))
}

function lengths({ series, unit }: Of<'lengths'>): Plot.PlotOptions {
  const bars = series.flatMap((each, facet) => each.bars.map((bar) => ({ ...bar, facet, percent: 100 * bar.share })))
  const bounds = series.flatMap((each, facet) => each.bounds.map((x) => ({ x, facet })))
  const labels = series.map(({ label }) => wrapped(label, ALONG - 60))
  return {
    height: 60 + (73 + heightOf(...labels)) * series.length,
    marginRight: 20,
    marginBottom: 36,
    x: { label: printable(unit), labelArrow: 'none' },
    y: { label: '% of games', ticks: 2, insetTop: 2 + heightOf(...labels) },
    fy: { axis: null, padding: 0.15 },
    marks: [
      Plot.rectY(bars, { x1: 'from', x2: 'to', y: 'percent', fy: 'facet', fill: DEEP_BLUE, insetLeft: 0.5 }),
      Plot.ruleY([0]),
      Plot.ruleX(bounds, { x: 'x', fy: 'facet', ...TARGET }),
      Plot.text(series, {
        fy: (_, facet) => facet,
        text: (_, facet) => labels[facet],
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
  const labels = rows.map(({ label }) => wrapped(label, BESIDE))
  const title = wrapped(`${axis}${unit === 'share' ? ' (%)' : ''}`, ALONG)
  return {
    height: 33 + heightOf(title) + (7 + heightOf(...labels)) * rows.length,
    marginTop: 5,
    marginBottom: 28 + heightOf(title),
    marginLeft: marginFor(labels),
    x: { label: title, labelArrow: 'none', grid: true, ticks: 5, nice: true },
    y: { type: 'band', domain: [...rows.keys()], label: null, tickSize: 0, tickFormat: (y: number) => labels[y] },
    marks: [
      Plot.barX(data, { x: 'value', y: 'y', fill: ({ value }) => (value < 0 ? ORANGE : BLUE) }),
      Plot.ruleY(data, { x1: 'low', x2: 'high', y: 'y', stroke: DARK, strokeWidth: 1.5 }),
      Plot.ruleX([0]),
      Plot.ruleX(reference === undefined ? [] : [scaleOf(unit) * reference], TARGET),
    ],
  }
}

/** An estimate's place on the y axis. What is unknown is not drawn. */
function plotted({ value, low, high }: Estimate, unit: Unit): { y: number; low: number; high: number } {
  const scaled = (figure: number | null): number => scaleOf(unit) * (figure ?? Number.NaN)
  return { y: scaled(value), low: scaled(low), high: scaled(high) }
}

function line({ points, x, y, unit }: Of<'line'>): Plot.PlotOptions {
  const data = points.map(({ x, estimate }) => ({ x, ...plotted(estimate, unit) })).sort((a, b) => a.x - b.x)
  const [across, up] = [x, `${y}${unit === 'share' ? ' (%)' : ''}`].map((label) => wrapped(label, ALONG))
  return {
    height: 196 + heightOf(across) + heightOf(up),
    marginTop: 12 + heightOf(up),
    marginBottom: 26 + heightOf(across),
    x: {
      label: across,
      labelArrow: 'none',
      inset: 12,
      ticks: data.length <= 10 ? data.map((point) => point.x) : 6,
      tickFormat: String,
    },
    y: { label: up, grid: true, zero: true, nice: true },
    marks: [
      Plot.line(data, { x: 'x', y: 'y', stroke: DEEP_BLUE }),
      Plot.dot(data, { x: 'x', y: 'y', fill: DEEP_BLUE }),
      Plot.ruleX(data, { x: 'x', y1: 'low', y2: 'high', stroke: DARK, strokeWidth: 1.5 }),
    ],
  }
}

/** About so many lines of text fit the height of a scatter plot. */
const LINES_HIGH = 13

/** Points that share an x are spread a little, so that each can be seen. */
function scatter({ points, x, y, unit, reference }: Of<'scatter'>): Plot.PlotOptions {
  const [least, most] = [Math.min, Math.max].map((end) => end(...points.map((point) => point.x)))
  const data = points.map((point) => {
    const level = points.filter((other) => other.x === point.x)
    return {
      x: point.x + ((level.indexOf(point) + 0.5) / level.length - 0.5) * Math.min(0.8, 0.2 * level.length),
      ...plotted(point.estimate, unit),
      label: point.label && wrapped(point.label, BESIDE),
    }
  })
  const ends = data.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite)
  const line = (Math.max(0, ...ends) - Math.min(0, ...ends)) / LINES_HIGH
  // A label that would cover an earlier one goes a line higher.
  const named: ((typeof data)[number] & { level: number })[] = []
  for (const point of data.filter(({ label }) => label).sort((a, b) => a.y - b.y)) {
    const near = named.filter((other) => Math.abs(other.x - point.x) <= (most - least + 1) / 4)
    named.push({ ...point, level: Math.max(point.y, ...near.map(({ level }) => level + line)) })
  }
  const labels = (isLeft: boolean): Plot.Markish =>
    Plot.text(
      named.filter((point) => point.x > (least + most) / 2 === isLeft),
      {
        x: 'x',
        y: 'level',
        text: 'label',
        textAnchor: isLeft ? 'end' : 'start',
        dx: isLeft ? -7 : 7,
        dy: -7,
        fontWeight: 'bold',
        fill: DARK,
        stroke: '#fff',
      },
    )
  return {
    height: 260,
    marginTop: 24,
    marginBottom: 38,
    x: {
      label: printable(x),
      labelArrow: 'none',
      inset: 12,
      ticks: Math.min(8, most - least + 1),
      tickFormat: (tick: number) => (Number.isInteger(tick) ? String(tick) : ''),
    },
    y: { label: wrapped(y, ALONG), labelArrow: 'none', grid: true, zero: true, nice: true, insetTop: 10 },
    marks: [
      Plot.ruleY([0]),
      Plot.ruleY(reference === undefined ? [] : [scaleOf(unit) * reference], TARGET),
      Plot.ruleX(data, { x: 'x', y1: 'low', y2: 'high', stroke: DARK }),
      Plot.dot(data, { x: 'x', y: 'y', r: 4, fill: ({ label }) => (label ? ORANGE : DEEP_BLUE) }),
      labels(true),
      labels(false),
    ],
  }
}

function grid({ cells, columns, x, y, unit }: Of<'grid'>): Plot.PlotOptions {
  const rows = [...new Set(cells.map((cell) => cell.y))]
  const values = cells.map((cell) => cell.value)
  const [least, most] = [Math.min(...values), Math.max(...values)]
  const beside = (text: string): string => wrapped(text, BESIDE - 50)
  const left = 10 + marginFor(rows.map(beside))
  const cell = (WIDTH - left - 20) / columns.length
  const isUpright = columns.some((column) => widthOf(column) > cell - 2) && cell < 60
  const under = (text: string): string => (isUpright ? printable(text) : wrapped(text, Math.max(cell - 2, 40)))
  const [across, up] = [x, y].map((title) => wrapped(title, ALONG))
  const below =
    14 + heightOf(across) + (isUpright ? Math.max(...columns.map(under).map(widthOf)) : heightOf(...columns.map(under)))
  const top = 6 + heightOf(up)
  const label = ({ value }: { value: number }): string =>
    (columns.length > 8 && unit === 'number' && value < 10 ? value.toFixed(1) : plain(scaleOf(unit) * value)) +
    (unit === 'share' ? '%' : '')
  return {
    height: top + below + (12 + heightOf(...rows.map(beside))) * rows.length,
    marginTop: top,
    marginBottom: below,
    marginLeft: left,
    x: { type: 'band', domain: columns, label: across || null, tickRotate: isUpright ? -90 : 0, tickFormat: under },
    y: { type: 'band', domain: rows, label: up, labelAnchor: 'top', tickFormat: beside },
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
  const options = ({ lengths, bars, line, scatter, grid, map }[chart.type] as (chart: Chart) => Plot.PlotOptions)(chart)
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
