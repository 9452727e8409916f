import { Actions } from '../../src/actions.ts'
import { resolveOptions } from '../../src/game.ts'
import { Encounter } from '../../src/numbertown/encounter.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { NOBODY } from '../../src/numbertown/meeting.ts'
import { moveOf } from '../../src/numbertown/moves.ts'
import { Rules } from '../../src/numbertown/rules.ts'
import { SeatList } from '../../src/numbertown/seat-list.ts'
import { Random } from '../../src/random.ts'

export const BADGES = [1, 2, 3, 4, 5, 6, 7, 8, 9]

/** Players written as in the rules, `7{7,7,3}`, with no field around them. */
export function ground(players, options = {}, seed = 1) {
  const rules = new Rules(resolveOptions(numbertown, { badges: BADGES, ...options }))
  const encounter = new Encounter(rules)
  encounter.random.seedFrom(new Random(seed))
  for (const [, badge, tokens] of players.matchAll(/(\d)\{(.*?)\}/g)) {
    for (const token of tokens.split(',').filter(Boolean)) encounter.purses[badge - 1].add(token - 1, 1)
  }
  const side = (text) => {
    const group = new SeatList(9)
    for (const badge of text.split('+')) group.add(Number(badge[0]) - 1)
    return group
  }
  const asked = []
  return {
    encounter,
    asked,
    /** `says` gives, by badge, the answers that it prefers; otherwise a player tags, stays and accepts. */
    meet(first, second, says = {}) {
      encounter.meet(side(first), side(second), false, false)
      while (encounter.seat !== NOBODY) {
        const legal = new Actions()
        encounter.legal(legal)
        const names = [...legal]
          .map((action) => moveOf(action, rules.numbers))
          .map(({ kind, token, seat }) => [kind, token ?? seat + 1].filter(Boolean).join(' '))
        asked.push(`${encounter.seat + 1}: ${names.join(', ')}`)
        const wish = [says[encounter.seat + 1] ?? []].flat().find((each) => names.includes(each))
        encounter.advance(legal.at(wish ? names.indexOf(wish) : 0))
      }
      return [...players.matchAll(/(\d)\{/g)]
        .map(
          ([, badge]) =>
            `${badge}{${BADGES.flatMap((token) => Array(encounter.purses[badge - 1].tokens[token - 1]).fill(token))}}`,
        )
        .join(' ')
    },
  }
}
