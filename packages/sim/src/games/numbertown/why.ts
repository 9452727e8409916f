import { BASE, COVER, WALL } from '@townsim/engine/numbertown/map'
import type { NumbertownMatch } from '@townsim/engine/numbertown/match'
import type { NumbertownOptions } from '@townsim/engine/numbertown/options'
import type { NumbertownView } from '@townsim/engine/numbertown/view'
import {
  beyondChance,
  type Counter,
  type Counters,
  type EstimateTable,
  type Evidence,
  type Explainer,
  type Explanation,
  listed,
  negated,
  type Probe,
  percent,
  type TableClaim,
  UNKNOWN,
  withError,
} from '../../kit/index.ts'

const MOST_BANDS = 14
/** For other players, a badge gains or loses by gangs only if it is by this share of the wins. */
const NOTICEABLE = 0.005
/** Players who form fewer gangs than this in a game say nothing of what gangs are worth. */
const FEWEST_GANGS = 0.1
const PLACES = [
  'within 25 m of base camp',
  'elsewhere, in or beside cover',
  'elsewhere, beside a wall or the edge',
  'elsewhere, in the open',
]

/** The badges in bands of neighbouring numbers, few enough for a table: each seat's band, and each band's name. */
function bandsOf(badges: readonly number[]): { of: number[]; names: string[] } {
  const numbers = [...new Set(badges)].sort((a, b) => a - b)
  const size = Math.ceil(numbers.length / MOST_BANDS)
  const names = numbers.flatMap((first, index) => {
    const last = numbers[Math.min(index + size, numbers.length) - 1]
    return index % size === 0 ? [first === last ? `${first}` : `${first}–${last}`] : []
  })
  return { of: badges.map((badge) => Math.floor(numbers.indexOf(badge) / size)), names }
}

/** Gives a tile's kind of place, as an index into PLACES. */
function placeOf({ map: { rows }, tile }: NumbertownOptions): (x: number, y: number) => number {
  const base = rows.join('').indexOf(BASE)
  const [baseX, baseY] = [base % rows[0].length, Math.floor(base / rows[0].length)]
  return (x, y) => {
    const around = [-1, 0, 1].flatMap((south) => [-1, 0, 1].map((east) => rows[y + south]?.[x + east] ?? WALL))
    if (Math.hypot(x - baseX, y - baseY) * tile <= 25) return 0
    if (around.includes(COVER)) return 1
    return around.includes(WALL) ? 2 : 3
  }
}

function probe(match: NumbertownMatch, counters: Counters): Probe {
  const { ground } = match.field
  const bands = bandsOf(match.rules.options.badges)
  const place = placeOf(match.rules.options)
  const tiles = counters.histogram('why/tiles')
  const each = (name: string, count: number): Counter[] =>
    Array.from({ length: count }, (_, index) => counters.moments(`${name}/${index}`))
  const sums = [...each('why/takes', bands.names.length ** 2), ...each('why/place', PLACES.length)]
  const counts = new Int32Array(sums.length)
  match.watcher = {
    gave(loser, winner) {
      counts[bands.of[winner] * bands.names.length + bands.of[loser]]++
    },
    met({ result }, tile) {
      if (result !== 'settled' && result !== 'backed-off') return
      tiles.add(ground.y(tile) * ground.width + ground.x(tile))
      counts[bands.names.length ** 2 + place(ground.x(tile), ground.y(tile))]++
    },
  }
  return {
    gameEnded() {
      for (const [index, counter] of sums.entries()) counter.add(counts[index])
      counts.fill(0)
    },
  }
}

type Games = Evidence<NumbertownOptions>

function worthOfGangs({ result, confidence, withTheseBots }: Games): Explanation {
  const seats = result.versusBaseline?.seats ?? []
  const real = beyondChance(
    seats.map(({ winShare }) => winShare),
    confidence,
  )
  const rows = seats.map(({ winShare, score }, seat) => ({
    label: result.seats[seat].label,
    values: { winShare: negated(winShare), score: negated(score ?? UNKNOWN) },
    remark: real[seat] ? ((winShare.value ?? 0) < 0 ? 'gains' : 'loses') : undefined,
  }))
  const gainOf = ({ values }: (typeof rows)[number]): number => values.winShare.value ?? 0
  const sorted = rows.filter((_, seat) => real[seat]).sort((a, b) => gainOf(a) - gainOf(b))
  const ends = [sorted.find((row) => gainOf(row) <= 0), sorted.findLast((row) => gainOf(row) > 0)]
  const extremes = ends.filter((row) => row !== undefined)
  const clauses = extremes.map(
    (row) => `${row.label} ${row.remark} most (${withError(row.values.winShare, 'points')} points of win share)`,
  )
  const finding =
    clauses.length > 0
      ? `When gangs are allowed, ${withTheseBots}, ${listed(clauses)}.`
      : `Gangs change no badge's win share beyond chance, ${withTheseBots}.`
  const table: EstimateTable = {
    name: 'gangs',
    title: 'What gangs are worth to each badge',
    caption: 'These games, less the same games with gang.max=1.',
    subject: 'badge',
    columns: [
      { key: 'winShare', label: 'points of win share', unit: 'points' },
      { key: 'score', label: 'score', unit: 'change' },
    ],
    rows,
    chart: { bars: 'winShare' },
  }
  const claims = extremes.map((row): TableClaim => {
    const bound = gainOf(row) > 0 ? { low: NOTICEABLE } : { high: -NOTICEABLE }
    const text = `${row.label} ${row.remark} by gangs`
    return { about: 'gangs', text, table: 'gangs', column: 'winShare', rows: [row.label], ...bound }
  })
  return { findings: [finding], tables: [table], claims }
}

function placesOf(base: Games): EstimateTable {
  const place = placeOf(base.options)
  const ground = base.options.map.rows.flatMap((tiles, y) =>
    [...tiles].flatMap((tile, x) => (tile === WALL ? [] : [place(x, y)])),
  )
  return {
    name: 'places',
    title: 'Where encounters happen',
    subject: 'place',
    columns: [{ key: 'encounters', label: 'encounters a game', unit: 'number' }],
    rows: PLACES.map((label, index) => ({
      label,
      values: { encounters: base.mean(`why/place/${index}`) },
      remark: `${percent(ground.filter((each) => each === index).length / ground.length)} of the ground`,
    })),
  }
}

function explain(base: Games, [alone]: readonly Games[]): Explanation {
  const { options } = base
  const { rows } = options.map
  const { names } = bandsOf(options.badges)
  const { games } = base.result
  const perGame = (name: string) => base.mean(`why/${name}`)
  const takes = names.map((winner, row) => ({
    label: winner,
    values: Object.fromEntries(names.map((loser, column) => [loser, perGame(`takes/${row * names.length + column}`)])),
  }))
  const flows = takes.flatMap(({ label, values }) =>
    names.map((loser) => ({ winner: label, loser, tokens: values[loser] })),
  )
  const [largest] = flows.sort((a, b) => (b.tokens.value ?? 0) - (a.tokens.value ?? 0))

  const encounters = rows.map((tiles) => [...tiles].map(() => 0))
  for (const [tile, count] of base.counts('why/tiles'))
    encounters[Math.floor(tile / rows[0].length)][tile % rows[0].length] = count / games
  const where = placesOf(base)
  const places = where.rows
  const all = places.reduce((sum, { values }) => sum + (values.encounters.value ?? 0), 0)
  const isGanging = (base.result.metrics.gangsFormed.value ?? 0) >= FEWEST_GANGS
  const gangs = alone && isGanging && !alone.result.weakPlayers ? worthOfGangs(alone) : undefined
  return {
    findings: [
      ...(gangs?.findings ?? []),
      ...(alone && !isGanging ? ['These bots hardly ever form a gang, so they cannot show what gangs are worth.'] : []),
      largest.tokens.value
        ? `The largest flow seen is from badge ${largest.loser} to badge ${largest.winner}: ${withError(largest.tokens)} tokens a game.`
        : 'No token ever moves.',
      ...(all > 0
        ? [
            `${percent((places[0].values.encounters.value ?? 0) / all)} of encounters happen ${PLACES[0]}, on ${places[0].remark}.`,
          ]
        : []),
    ],
    tables: [
      ...(gangs?.tables ?? []),
      {
        name: 'takes',
        title: 'Who takes from whom',
        caption: "Tokens a game that the row's badge takes from the column's.",
        subject: 'taker',
        columns: names.map((name) => ({ key: name, label: name, unit: 'number' })),
        rows: takes,
        chart: 'grid',
      },
      where,
    ],
    claims: gangs?.claims,
    map: { rows: [...rows], encounters },
  }
}

const DECISIONS: Record<NumbertownView['phase'], string> = {
  intent: 'where to go',
  offer: 'answering an offer',
  tag: 'tagging',
  standoff: 'standoffs',
  admit: 'admitting to a gang',
  pay: 'whom to pay',
  give: 'which token to give',
}

export const explainer: Explainer<NumbertownOptions, NumbertownMatch> = {
  decision: (match) => DECISIONS[match.view(match.seat).phase],
  probe,
  halfTime: ({ rules }) => (rules.whistle + rules.end) / 2,
  trials: (options) => (options['gang.max'] === 1 ? [] : [{ options: { 'gang.max': 1 } }]),
  record: (base) => [placesOf(base)],
  explain,
}
