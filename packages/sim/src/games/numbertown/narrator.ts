import type { Encounter } from '@townsim/engine/numbertown/encounter'
import type { Group } from '@townsim/engine/numbertown/group'
import { BASE, COVER, WALL } from '@townsim/engine/numbertown/map'
import type { NumbertownMatch } from '@townsim/engine/numbertown/match'
import { NOBODY } from '@townsim/engine/numbertown/meeting'
import { aimOf, BETRAY, CHASE, FLEE, kindOf, LEAVE, OFFER } from '@townsim/engine/numbertown/moves'
import type { Narrator, Say } from '../../kit/narrator.ts'
import { counted } from '../../text/words.ts'

const AIMED: Record<number, string> = { [CHASE]: 'chases', [FLEE]: 'runs from', [OFFER]: 'goes to offer a gang to' }

function clockOf({ tick, rules }: NumbertownMatch): string {
  const seconds = Math.round((tick - rules.whistle) * rules.options.tick)
  return `${seconds < 0 ? '-' : ''}${Math.floor(Math.abs(seconds) / 60)}:${String(Math.abs(seconds) % 60).padStart(2, '0')}`
}

function nameOf({ rules }: NumbertownMatch, group: Group): string {
  return group
    .list()
    .map((seat) => rules.badges[seat])
    .sort((a, b) => a - b)
    .join('+')
}

function newsOf(match: NumbertownMatch, { result, meeting, wasStandoff }: Encounter): string {
  const [first, second] = [meeting.first, meeting.second].map((group) => nameOf(match, group))
  if (result === 'ganged') return `${first} and ${second} gang up`
  if (result === 'refused') return `a gang of ${first} and ${second} is refused`
  if (result === 'backed-off') return `${first} and ${second} stand off, and back away`
  const { defector } = meeting
  const defection =
    defector === NOBODY
      ? ''
      : `${match.rules.badges[defector]} ${meeting.first.has(defector) ? 'changes sides' : 'walks off'}, and `
  return `${wasStandoff ? 'in a standoff, ' : ''}${defection}${first} beats ${second}`
}

/** A player is told only of what it does and of meetings that it is in. */
function narrate(match: NumbertownMatch, say: Say, pause: () => void): undefined {
  const { rules, crowd } = match
  let gifts: string[] = []
  const tell = (news: string, seats: readonly number[]): void => say(`${clockOf(match).padStart(5)} ${news}.`, seats)
  match.watcher = {
    acted(seat, action) {
      const side = crowd.sideOf(seat)
      const kind = kindOf(action)
      if (action === LEAVE || action === BETRAY)
        tell(
          `${rules.badges[seat]} ${action === LEAVE ? 'leaves' : 'turns on'} the gang ${nameOf(match, side.members)}`,
          [seat],
        )
      else if (AIMED[kind] && (side.intent !== kind || side.target !== aimOf(action))) {
        tell(`${nameOf(match, side.members)} ${AIMED[kind]} ${nameOf(match, crowd.sideOf(aimOf(action)).members)}`, [
          seat,
        ])
      }
    },
    gave: (loser, winner, kind) =>
      gifts.push(`${rules.badges[loser]} gives ${rules.badges[winner]} a token ${rules.numbers[kind]}`),
    met(encounter) {
      const { first, second, defector } = encounter.meeting
      const paid = encounter.result === 'settled' ? `: ${gifts.join(', ') || 'nothing moves'}` : ''
      tell(newsOf(match, encounter) + paid, [...first.list(), ...second.list(), defector])
      gifts = []
    },
    houseScored(seat, points) {
      if (points !== 0)
        tell(
          `House rule: ${rules.badges[seat]} ${points > 0 ? 'gains' : 'loses'} ${counted(Math.abs(points), 'points')}`,
          [seat],
        )
    },
    said: (line) => say(`${clockOf(match).padStart(5)} House rule: ${line}`),
    ticked() {
      if (match.tick === rules.whistle) say(' 0:00 The whistle: play begins.')
      pause()
    },
  }
}

const FILLS = { [WALL]: '#444', [COVER]: '#9ccfb9', [BASE]: '#bbb' }

function backdrop({ rules }: NumbertownMatch): string {
  const { rows } = rules.options.map
  const paths = Object.entries(FILLS).map(([tile, fill]) => {
    const runs = rows.flatMap((tiles, y) =>
      [...tiles.matchAll(new RegExp(`${tile}+`, 'g'))].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
      ),
    )
    return `<path fill="${fill}" d="${runs.join('')}"/>`
  })
  return `<svg width="0" height="0" aria-hidden="true"><defs><g id="ground"><rect width="${rows[0].length}" height="${rows.length}" fill="#f3f3ec"/>${paths.join('')}</g></defs></svg>`
}

function picture(match: NumbertownMatch): string {
  const { ground } = match.field
  const size = Math.max(ground.width, ground.height) / 48
  const sides = match.crowd.leaders.list().map((leader) => {
    const { members, tile } = match.crowd.sides[leader]
    const [x, y] = [ground.x(tile) + 0.5, ground.y(tile) + 0.5]
    const mark =
      members.size > 1
        ? `<rect x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" fill="#d55e00"/>`
        : `<circle cx="${x}" cy="${y}" r="${size / 2}" fill="#0072b2"/>`
    return `${mark}<text x="${x}" y="${y - 0.8 * size}">${nameOf(match, members)}</text>`
  })
  const scores = [...match.rules.badges].map(
    (badge, seat) => `<span class="score"><b>${badge}</b>: ${match.score(seat)}</span>`,
  )
  const box = `${-2 * size} ${-2.5 * size} ${ground.width + 4 * size} ${ground.height + 3 * size}`
  return (
    `<svg viewBox="${box}" role="img" aria-label="The field" font-size="${1.5 * size}" text-anchor="middle"><use href="#ground"/>${sides.join('')}</svg>` +
    `<p><b>${clockOf(match)}</b>. Circles are lone players and squares are gangs; dark is wall, green is cover and grey is base camp.<br>Scores by badge: ${scores.join(' ')}</p>`
  )
}

export const narrator: Narrator<NumbertownMatch> = { narrate, backdrop, picture }
