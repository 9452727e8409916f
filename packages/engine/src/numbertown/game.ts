import type { Game } from '../game.ts'
import { checkSeats, isWhole, OptionError } from '../options.ts'
import { type FieldMap, mapProblems } from './map.ts'
import { NumbertownMatch } from './match.ts'
import { MOST_PLAYERS, type NumbertownOptions, OPTIONS } from './options.ts'
import { METRICS } from './record.ts'
import { Rules } from './rules.ts'
import { fieldLanguage } from './text/house-text.ts'
import type { NumbertownView, SideInSight } from './view.ts'

/** The most tiles that sight, or a tick's run, may span: the caches grow with its square. */
const MOST_SPAN = 100

function settleBadges(options: NumbertownOptions, given: ReadonlySet<string>): readonly number[] {
  const { badges, players } = options
  if (badges.length === 0) return Array.from({ length: players }, (_, seat) => options['badges.from'] + seat)
  if (!isWhole(badges.length, 2, MOST_PLAYERS)) {
    throw new OptionError(
      'badges',
      `found ${badges.length} of them; list 2 to ${MOST_PLAYERS}, with spaces between them`,
    )
  }
  if (given.has('players') && players !== badges.length) {
    throw new OptionError(
      'badges',
      `the list has ${badges.length} badges but players=${players}; make them agree, or leave players out`,
    )
  }
  if (options['badges.from'] !== 1 && badges.some((badge, seat) => badge !== options['badges.from'] + seat)) {
    throw new OptionError(
      'badges.from',
      'it numbers consecutive badges, but badges lists others; leave one of them out',
    )
  }
  return badges
}

function checkMap(map: FieldMap): void {
  if (!Array.isArray(map.rows) || !map.rows.every((row) => typeof row === 'string')) {
    throw new OptionError('map', 'it must be { rows }, with a string for each row')
  }
  const [problem] = mapProblems(map.rows)
  if (!problem) return
  const { row, column, text } = problem
  const place = `${row === undefined ? '' : `row ${row + 1}`}${column === undefined ? '' : `, column ${column + 1}`}`
  throw new OptionError('map', place ? `${place}: ${text}` : text)
}

function settle(options: NumbertownOptions, given: ReadonlySet<string>): NumbertownOptions {
  checkMap(options.map)
  const badges = settleBadges(options, given)
  const players = badges.length
  checkSeats(options, players)
  if (given.has('gang.max') && options['gang.max'] > players) {
    throw new OptionError('gang.max', `found ${options['gang.max']}; it must be from 1 to players, which is ${players}`)
  }
  const { rows } = options.map
  const side = Math.max(rows.length, rows[0].length)
  const stretched = options.ground / side
  if (stretched > 0 && !(stretched >= OPTIONS.tile.min && stretched <= OPTIONS.tile.max))
    throw new OptionError(
      'ground',
      `found ${options.ground} m; this map can be from ${side * OPTIONS.tile.min} to ${side * OPTIONS.tile.max} m`,
    )
  const tile = stretched || (given.has('tile') ? options.tile : (options.map.tile ?? options.tile))
  if (given.has('tile') && tile !== options.tile)
    throw new OptionError('tile', 'ground sets the size of a tile; leave one of them out')
  if (options.tokens + options.handicap > OPTIONS.tokens.max)
    throw new OptionError(
      'handicap',
      `with it the lowest badge has over ${OPTIONS.tokens.max} tokens; lower it, or tokens`,
    )
  if (!(tile >= OPTIONS.tile.min && tile <= OPTIONS.tile.max)) {
    throw new OptionError(
      'map',
      `its tiles are ${tile} m; they must be from ${OPTIONS.tile.min} to ${OPTIONS.tile.max} m`,
    )
  }
  const settled = { ...options, badges, players, tile, 'gang.max': Math.min(options['gang.max'], players) }
  const { sight, substeps } = new Rules(settled)
  if (sight > MOST_SPAN)
    throw new OptionError('sight', `it spans over ${MOST_SPAN} tiles; shorten it, or use a larger tile`)
  if (substeps > MOST_SPAN)
    throw new OptionError('tick', `a runner covers over ${MOST_SPAN} tiles in it; shorten it, or use a larger tile`)
  return settled
}

function show(view: NumbertownView): string {
  const badges = (side: SideInSight): string => side.seats.map((seat) => view.options.badges[seat]).join('+')
  const others = view.inSight().map((side) => `${badges(side)} at ${Math.round(side.distance)} m`)
  return [
    view.clock < 0 ? `${-view.clock} s until play begins` : `${view.clock} s into play`,
    `You wear ${view.options.badges[view.seat]}; your side is ${badges(view.side())}`,
    `Tokens: ${view.tokens().join(' ') || 'none'} (score ${view.score})`,
    `${view.phase === 'intent' ? 'In sight' : `Face to face (${view.phase}) with`}: ${others.join(', ') || 'nobody'}`,
  ].join('\n')
}

/** Numbertown, by Kevan Davis: a live chasing game of badges, gangs and standoffs. */
export const numbertown: Game<NumbertownOptions, NumbertownView> = {
  name: 'numbertown',
  title: 'Numbertown',
  unit: 'ticks',
  options: OPTIONS,
  metrics: METRICS,
  create: (options) => new NumbertownMatch(new Rules(options)),
  settle,
  houseLanguage: fieldLanguage,
  pace: (options) => ({ setup: 0, perUnit: options.tick, exact: true }),
  show,
}
