import { valueText } from '@townsim/engine/plain/words'
import type { Probe } from '../../kit/explainer.ts'
import type { Kit } from '../../kit/kit.ts'
import type { Moments, Recorder } from '../../plan/recorder.ts'
import type { Count } from '../../plan/survey.ts'
import { counterName } from '../../plan/survey.ts'
import type { SeatedMatch } from '../seated-match.ts'
import { cardUse, MoveClassifier } from './classifier.ts'

/** Naming every legal move is slow, so only the first games of a run are surveyed: fewer where a kit has its own probe. */
const MOST_GAMES = 5000
const BESIDE_A_KIT = 1000

interface Use {
  made: number
  offered: number
  taken: number
}

/** Cards of one deck have the same fields. */
function shapeOf(card: unknown): string {
  return typeof card === 'object'
    ? Object.keys(card as object)
        .sort()
        .join()
    : typeof card
}

/** Counts, in any game, which moves and cards are on offer and which are taken. */
export class SurveyProbe implements Probe {
  private readonly classifier: MoveClassifier
  private readonly most: number
  private readonly counters = new Map<string, Moments>()
  /** Of the game in hand. */
  private totals = { moves: 0, choices: 0, options: 0 }
  private readonly uses = { kind: new Map<string, Use>(), card: new Map<string, Use>() }
  private readonly asked = new Map<string, number>()
  /** By kind of move, the cards that it uses. */
  private readonly shapes = new Map<string, Set<string>>()
  private dealt: string[] = []

  constructor(
    kit: Kit,
    private readonly seated: SeatedMatch,
    private readonly recorder: Recorder,
    private readonly payoffOf: (seat: number) => number,
  ) {
    this.classifier = new MoveClassifier(kit, seated.match)
    this.most = kit.why ? BESIDE_A_KIT : MOST_GAMES
  }

  beforeMove(_seat: number, action: number): void {
    if (this.seated.game > this.most) return
    const { classifier, totals } = this
    const { legal } = this.seated
    if (totals.moves++ === 0) this.dealt = this.openingHand()
    const actions = [...legal]
    const place = actions.indexOf(action)
    const cards = classifier.plain?.pieces.isInUse ? actions.map((each) => classifier.cardsOf(each)) : []
    const kinds = actions.map((each) => classifier.kindOf(each))
    const kindNames = kinds.map((kind) => [kind])
    this.note('kind', kindNames, place)
    for (const [index, some] of cards.entries())
      for (const card of some)
        this.shapes.set(kinds[index], (this.shapes.get(kinds[index]) ?? new Set<string>()).add(shapeOf(card)))
    const cardNames = cards.map((some, index) => some.map((card) => cardUse(kinds[index], card)))
    this.note('card', cardNames, place)
    if (legal.count === 1) return
    totals.choices++
    totals.options += legal.count
    const names = JSON.stringify(classifier.namesOf(legal))
    this.asked.set(names, (this.asked.get(names) ?? 0) + 1)
    for (const { name } of classifier.partsOf(action, legal)) this.add(['part', name], 1)
  }

  gameEnded(): void {
    const { seated, totals, uses } = this
    if (seated.game > this.most) return
    for (const [what, value] of Object.entries({ ...totals, length: seated.length })) {
      this.add(['game', what as 'moves'], value)
      this.add(['game', `${what}+choices`], value + totals.choices)
    }
    const payoff = this.payoffOf(seated.focus(seated.game))
    this.add(['game', 'payoff'], payoff)
    for (const card of this.dealt) this.add(['dealt', card], payoff)
    for (const card of new Set(this.classifier.plain?.pieces.piles.flatMap(({ cards }) => cards)))
      for (const [kind, shapes] of this.shapes) if (shapes.has(shapeOf(card))) this.useOf('card', cardUse(kind, card))
    for (const sort of ['kind', 'card'] as const) {
      for (const [name, { made, offered, taken }] of uses[sort]) {
        this.add([sort, name, 'made'], made)
        if (offered === 0) continue
        this.add([sort, name, 'offered'], offered)
        this.add([sort, name, 'taken'], taken)
        this.add([sort, name, 'offered+taken'], offered + taken)
      }
      uses[sort].clear()
    }
    for (const [text, times] of this.asked) {
      const names: string[] = JSON.parse(text)
      for (const first of names)
        for (const second of names) if (first <= second) this.add(['asked', first, second], times)
    }
    this.asked.clear()
    this.shapes.clear()
    this.dealt = []
    this.totals = { moves: 0, choices: 0, options: 0 }
  }

  /**
   * `names` has an entry for each legal action. A name counts as on offer only if some other action lacks it, so that
   * the seat had a choice.
   */
  private note(sort: 'kind' | 'card', names: readonly string[][], place: number): void {
    const actionsWith = new Map<string, number>()
    for (const some of names)
      for (const name of some.length > 1 ? new Set(some) : some) actionsWith.set(name, (actionsWith.get(name) ?? 0) + 1)
    for (const [name, actions] of actionsWith) {
      const use = this.useOf(sort, name)
      const made = Number(names[place].includes(name))
      use.made += made
      if (actions === names.length) continue
      use.offered++
      use.taken += made
    }
  }

  private useOf(sort: 'kind' | 'card', name: string): Use {
    const use = this.uses[sort].get(name) ?? { made: 0, offered: 0, taken: 0 }
    this.uses[sort].set(name, use)
    return use
  }

  /**
   * The cards that the watched seat starts with. Only as many are counted as every seat has, so that a seat with more
   * is not favoured.
   */
  private openingHand(): string[] {
    const { seated, classifier } = this
    const piles = classifier.plain?.pieces.piles ?? []
    const hands = [...seated.places.keys()].map((seat) =>
      piles.flatMap(({ owner, cards }) => (owner === seat ? cards : [])),
    )
    const fewest = Math.min(...hands.map(({ length }) => length))
    return [...new Set(hands[seated.focus(seated.game)].slice(0, fewest).map(valueText))]
  }

  private add(count: Count, value: number): void {
    const name = counterName(count)
    const counter = this.counters.get(name) ?? this.recorder.moments(name)
    this.counters.set(name, counter)
    counter.add(value)
  }
}
