import { cardName, FIRST_JOKER, HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import { facesOf } from '@townsim/engine/adventure-town/dice'
import type { Clause } from '@townsim/engine/adventure-town/effects/clause'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { moveOf } from '@townsim/engine/adventure-town/moves'
import type { Flip } from '@townsim/engine/adventure-town/watcher'
import { type Action, counted, HOUSE, highest, membersOf, type Narrator, type Run, type Say } from '../../kit/index.ts'
import type { Benefit } from './effect-tracker.ts'
import { EffectTracker } from './effect-tracker.ts'
import { picture } from './picture.ts'

function flipNews(card: number, flip: Flip): string {
  const one = card < FIRST_JOKER ? 'An ace' : 'A joker'
  return {
    joins: `The ${cardName(card)} comes to town.`,
    wakes: `${one} wakes.`,
    sleeps: 'A joker sleeps on, and is discarded.',
    'is-buried': 'A joker sleeps on, and goes under the deck.',
    'makes-room': `${one} makes room for ${card < FIRST_JOKER ? 'one more hero' : 'two more heroes'}.`,
    'changes-nothing': `${one} changes nothing.`,
  }[flip]
}

const PASSES: Readonly<Record<string, string>> = {
  spend: 'passes on spending',
  build: 'passes on building',
  claim: 'passes on a claim',
  'free-cross': 'crosses nothing',
  reroll: 'does not reroll',
}

/** `coins` is what the action gained or cost. */
function actionNews(match: AdventureTownMatch, seat: number, action: number, coins: number): string {
  const move = moveOf(action)
  const view = match.view(seat)
  const does = match
    .actionName(action)
    .replace(/^\w+/, (verb) => verb + (verb.endsWith('s') || verb.endsWith('h') ? 'es' : 's'))
  if (move.kind === 'answer') return `chooses: ${match.actionName(action)}`
  if (move.kind === 'pass') return PASSES[view.phase]
  if (move.kind === 'number') return `${does} by the ${HERO_NAMES[highest(view.quest.numbered)]}`
  if (move.kind === 'reroll') return `${does}, and now holds a ${view.dice(seat).join(' and a ')}`
  if (move.kind === 'build') return `builds the ${view.town[move.building].name} for ${0 - coins}`
  if (move.kind === 'claim') return `${does}${coins < 0 ? `, paying ${-coins} to nudge` : ''}`
  return `${does}${coins > 0 ? ` for ${counted(coins, 'coins')}` : ''}`
}

/** What an effect has done, or undefined if that is told elsewhere. */
function benefitNews({ clause, coins, claims }: Benefit): string | undefined {
  const some = counted(coins, 'coins')
  switch (clause.kind) {
    case 'gain':
      return `pays ${some}`
    case 'take':
      return `takes ${some} from the rivals`
    case 'discount':
      return `saves ${some}`
    case 'nudges':
      return 'makes the nudge free'
    case 'claims':
      return 'serves another claim'
    case 'serves':
      return claims === 0 ? `${clause.text}, and is visited` : undefined
    default:
      return undefined
  }
}

/** What any action has left, as far as all can see it. */
function resultOf(
  { table, views }: AdventureTownMatch,
  { seat, roll }: Run,
  { verb }: Action,
  { language }: Clause,
): string {
  if (verb.is === 'verb.roll') return `, which shows ${roll}`
  if (verb.parts.sum || verb.parts.resource)
    return `. The seats now have ${table.boards.map(({ coins }) => coins).join(', ')}`
  return language.lexicon.facts(verb, 'gives').includes('die') ? `, and now holds a ${views[seat].board.lastDie}` : ''
}

function narrate(match: AdventureTownMatch, say: Say, pause: () => void): undefined {
  const { table, rules } = match
  const secretly = rules.options['quest.progress'] === 'secret'
  const owned = (seat: number, building: number): string => `  Seat ${seat + 1}'s ${rules.town[building].name}`
  const tracker = new EffectTracker(match, (benefit) => {
    const news = benefitNews(benefit)
    const isSecret = secretly && (benefit.clause.kind === 'nudges' || benefit.clause.kind === 'claims')
    if (news) say(`${owned(benefit.seat, benefit.building)} ${news}.`, isSecret ? [benefit.seat] : undefined)
  })
  let begun = 0
  /** Whether this is the first news of a round. */
  const begins = (): boolean => {
    if (begun === table.round) return false
    begun = table.round
    if (begun === 1) pause()
    return true
  }
  match.watcher = {
    rolled() {
      tracker.rolled()
      begins()
      say(`Round ${table.round}: seat ${table.leader + 1} leads and rolls ${facesOf(table.pool).join(' ')}.`)
    },
    acted(seat, action, coins) {
      say(`  Seat ${seat + 1} ${actionNews(match, seat, action, coins)}.`, match.isSecret(action) ? [seat] : undefined)
      tracker.acted(seat, action, coins)
    },
    effected(run, effect, action, coins) {
      const { source, clause, isIncome } = effect
      const what = clause.language.writer.steps([action])
      if (begins()) say(`Round ${table.round} begins.`)
      if (isIncome) say(`${owned(run.owner, source)} rolls an income of ${coins}.`)
      else if (source === HOUSE) {
        if (!action.verb.parts.sum)
          say(`  House rule, for seat ${run.seat + 1}: ${what}${resultOf(match, run, action, clause)}.`)
      } else if (clause.kind === 'cross') say(`${owned(run.owner, source)} lets it ${what}.`)
      else if (!clause.kind)
        say(
          `${owned(run.owner, source)}${run.seat === run.owner ? '' : `, for seat ${run.seat + 1}`}: ${what}${resultOf(match, run, action, clause)}.`,
        )
      tracker.effected(run, effect, action, coins)
    },
    houseGave(seat, coins) {
      if (begins()) say(`Round ${table.round} begins.`)
      if (coins !== 0)
        say(`  House rule: seat ${seat + 1} ${coins > 0 ? 'gains' : 'loses'} ${counted(Math.abs(coins), 'coins')}.`)
    },
    said: (line) => say(`  House rule: ${line}`),
    reshuffled: () => say('  The discards are shuffled into a new deck.'),
    flipped: (card, flip) => say(`  ${flipNews(card, flip)}`),
    gathered() {
      tracker.gathered()
      table.boards.forEach((board, seat) => {
        const income = membersOf(table.party).reduce((sum, hero) => sum + board.income[hero], 0)
        if (income > 0) say(`  Seat ${seat + 1} earns ${income} and has ${board.coins}.`)
      })
    },
    roundEnded: pause,
  }
}

export const narrator: Narrator<AdventureTownMatch> = { narrate, picture, pictureFor: picture }
