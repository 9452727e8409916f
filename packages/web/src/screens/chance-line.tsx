// Each seat's chance of winning through a game, with its turning points.

import * as Plot from '@observablehq/plot'
import { percent } from '@townsim/sim/statistics/digits'
import { capital } from '@townsim/sim/text/words'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { type Chances, turningPoints } from '../model/chances.ts'
import { goTo } from '../model/watching.ts'

/** Okabe and Ito's palette, and more for large tables. Each line is also named, in the list under the chart. */
const COLOURS = '#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #56b4e9 #8c6bb1 #777777 #999933 #aa4499 #44aa99 #a6611a'.split(
  ' ',
)
const colourOf = (seat: number): string => COLOURS[seat % COLOURS.length]

interface Props {
  readonly chances: Chances
  readonly labels: readonly string[]
  readonly frames: number
  readonly frame: number
  readonly viewer: number | undefined
}

export function ChanceLine({ chances, labels, frames, frame, viewer }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null)
  const turns = turningPoints(chances)
  useLayoutEffect(() => {
    const rows = chances.points.flatMap(({ frame: x, shares }) =>
      shares.map((share, seat) => ({ x: x + 1, y: 100 * share, seat })),
    )
    const marks = turns.map(({ frame: x, to }, at) => ({ x: x + 1, y: 100 * to, text: String(at + 1) }))
    const chart = Plot.plot({
      width: 440,
      height: 220,
      marginTop: 14,
      marginLeft: 46,
      marginBottom: 34,
      style: { fontSize: '12px', background: 'none' },
      x: {
        label: 'step',
        labelArrow: 'none',
        domain: [1, Math.max(2, frames)],
        tickFormat: (tick: number) => (Number.isInteger(tick) ? String(tick) : ''),
      },
      y: { label: null, domain: [0, 100], grid: true, ticks: 4, tickFormat: (tick: number) => `${tick}%` },
      color: { type: 'identity' },
      marks: [
        Plot.ruleX([frame + 1], { strokeOpacity: 0.5, strokeDasharray: '3 3' }),
        Plot.line(rows, { x: 'x', y: 'y', z: 'seat', stroke: ({ seat }) => colourOf(seat), strokeWidth: 2 }),
        Plot.dot(rows, { x: 'x', y: 'y', r: 2, fill: ({ seat }) => colourOf(seat) }),
        Plot.dot(marks, { x: 'x', y: 'y', r: 9, fill: 'var(--panel)', stroke: 'currentColor' }),
        Plot.text(marks, { x: 'x', y: 'y', text: 'text', fontWeight: 'bold' }),
      ],
    })
    for (const part of chart.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label')
    parent.current?.replaceChildren(chart)
  })
  const now = chances.points.findLast((point) => point.frame <= frame) ?? chances.points[0]
  return (
    <section class="chances" aria-label="Chance of winning">
      <h3>Chance of winning</h3>
      <div ref={parent} role="img" aria-label="A line for each seat. The figures for this step follow." />
      <ul class="legend">
        {labels.map((label, seat) => (
          <li key={label}>
            <span class="swatch" style={{ background: colourOf(seat) }} /> {capital(label)}{' '}
            <b>{Math.round(100 * now.shares[seat])}%</b>
          </li>
        ))}
      </ul>
      {turns.length > 0 && (
        <ol class="turns" aria-label="Turning points">
          {turns.map(({ frame: at, seat, from, to }) => (
            <li key={at}>
              <button type="button" class="link" onClick={() => goTo(at)}>
                Step {at + 1}: {labels[seat]} goes from {Math.round(100 * from)}% to {Math.round(100 * to)}%
              </button>
            </li>
          ))}
        </ol>
      )}
      <p class="aside">
        Bots played on {chances.playouts} times from each point, knowing what{' '}
        {viewer === undefined ? 'each seat' : labels[viewer]} knew at its latest turn. Luck moves a figure by up to ±
        {percent(Math.round(100 / Math.sqrt(chances.playouts)) / 100)}, and guesses at what is hidden can move it
        further.
      </p>
    </section>
  )
}
