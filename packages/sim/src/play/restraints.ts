import type { Actions } from '@townsim/engine/actions'
import type { Random } from '@townsim/engine/random'
import type { Deviation } from '../plan/plan.ts'
import type { TakingReader } from './cards/taking-reader.ts'
import { chooseAmong, type DeviationPolicy, type Deviator } from './deviation-policies.ts'
import { cardUse, type MoveClassifier } from './moves/classifier.ts'

/** Has a seat's bot choose again, among the other actions, whenever it picks one that is barred and there is another. */
export class Restraint implements DeviationPolicy {
  private isLifted = false

  /** With `isOnce`, it holds only until the seat has made one move that it allows. */
  constructor(
    private readonly bars: (action: number) => boolean,
    private readonly isOnce = false,
  ) {}

  begin(): void {
    this.isLifted = false
  }

  /** Whether it would stop the seat from taking this action. */
  stops(action: number, legal: Actions): boolean {
    if (this.isLifted) return false
    if (!this.bars(action)) {
      this.isLifted = this.isOnce
      return false
    }
    for (let i = 0; i < legal.count; i++) if (!this.bars(legal.at(i))) return true
    return false
  }

  choose(seat: Deviator, view: unknown, legal: Actions, random: Random): number {
    const action = seat.usual.choose(view, legal, random)
    if (!this.stops(action, legal)) return action
    this.isLifted = this.isOnce
    const others = [...legal].filter((each) => !this.bars(each))
    return chooseAmong(others, seat, view, random)
  }
}

/** What reads a match's moves. Each is made only if the rule needs it. */
export interface MoveReaders {
  classifier(): MoveClassifier
  takings(): TakingReader
}

export function restraintFor({ rule, actions = [], name = '' }: Deviation, readers: MoveReaders): Restraint {
  if (rule === 'force' || rule === 'forbid')
    return new Restraint((action) => actions.includes(action) === (rule === 'forbid'))
  if (rule === 'ban' || rule === 'take') {
    const reader = readers.takings()
    const card = reader.takings.names.indexOf(name)
    return new Restraint((action) => reader.cardsOf(action).includes(card) === (rule === 'ban'), rule === 'take')
  }
  const classifier = readers.classifier()
  return new Restraint((action) => {
    const kind = classifier.kindOf(action)
    return rule === 'kind' ? kind === name : classifier.cardsOf(action).some((card) => cardUse(kind, card) === name)
  })
}
