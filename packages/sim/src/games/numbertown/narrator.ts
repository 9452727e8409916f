import type { Encounter } from '@townsim/engine/numbertown/encounter'
import type { NumbertownMatch } from '@townsim/engine/numbertown/match'
import { NOBODY } from '@townsim/engine/numbertown/meeting'
import { aimOf, BETRAY, CHASE, FLEE, kindOf, LEAVE, OFFER } from '@townsim/engine/numbertown/moves'
import { counted, type Narrator, type Say } from '../../kit/index.ts'
import { clockOf, nameOf } from './names.ts'
import { backdrop, picture } from './picture.ts'

const AIMED: Record<number, string> = { [CHASE]: 'chases', [FLEE]: 'runs from', [OFFER]: 'goes to offer a gang to' }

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
    houseGave(seat, points) {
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

export const narrator: Narrator<NumbertownMatch> = {
  narrate,
  backdrop,
  picture,
  pictureFor: picture,
  hasBegun: ({ tick, rules }) => tick >= rules.whistle,
}
