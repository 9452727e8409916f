import { Random } from '@townsim/engine/random'
import { keyOf } from '../../plan/key.ts'
import type { Axis, Choice } from '../../study/choices.ts'
import { choiceText, combinations } from '../../study/choices.ts'

/** About how many settings the first look at a space takes in. */
const FIRST_LOOK = 120
const MOST_LOOKED_AT = 500
const MOST_ON_AN_AXIS = 24

/** The settings that `tune` searches. A point is a place along each axis. */
export class Space {
  readonly size: number
  private readonly present: unknown[]
  /** By axis, the distance between the places looked at so far. */
  private strides: number[]

  constructor(
    private readonly axes: readonly Axis[],
    presentValue: (key: string) => unknown,
    /** Whether the user gave the ranges, and not the game. */
    readonly isOwn: boolean,
  ) {
    this.size = axes.reduce((product, axis) => product * axis.choices.length, 1)
    this.present = axes.map(({ key }) => presentValue(key))
    const each = Math.min(MOST_ON_AN_AXIS, Math.max(2, Math.floor(FIRST_LOOK ** (1 / axes.length))))
    this.strides = axes.map(({ choices, isRange }) =>
      isRange && this.size > FIRST_LOOK ? Math.ceil((choices.length - 1) / (each - 1)) : 1,
    )
  }

  /** Whether neighbours are now single steps away. */
  get isFine(): boolean {
    return this.strides.every((stride) => stride === 1)
  }

  /** The lattice, or where lists of values make that too large, a sample of it with the present settings first. */
  firstLook(seed: string): number[][] {
    const lattice = this.lattice()
    if (lattice.reduce((product, places) => product * places.length, 1) <= MOST_LOOKED_AT) return combinations(lattice)
    const random = new Random()
    random.seedAt(keyOf(`${seed}/tune`), 1, 0)
    const nearest = lattice.map((places, axis) => this.nearestToPresent(axis, places))
    return [
      nearest,
      ...Array.from({ length: FIRST_LOOK }, () => lattice.map((places) => places[random.below(places.length)])),
    ]
  }

  /** Only what differs from the present settings. */
  labelAt(point: readonly number[]): string {
    return (
      choiceText(this.choicesAt(point).filter((_, axis) => this.changeAlong(axis, point[axis]) > 0)) ||
      'the present settings'
    )
  }

  /** Whether `b` is more than `a` with further changes, and differs from it in two options or by a fifth of a range. */
  areApart(a: readonly number[], b: readonly number[]): boolean {
    if (this.changeAt(a) > 0 && a.every((place, axis) => place === b[axis] || this.changeAlong(axis, place) === 0))
      return false
    const steps = this.axes.map(({ choices, isRange }, axis) => {
      const gap = Math.abs(a[axis] - b[axis])
      return gap === 0 ? 0 : isRange && gap >= Math.max(2, choices.length / 5) ? 2 : 1
    })
    return steps.reduce((sum: number, each) => sum + each, 0) >= 2
  }

  /** By axis, the places of the first look: evenly spread, with both ends and the one nearest the present value. */
  private lattice(): number[][] {
    return this.axes.map(({ choices }, axis) => {
      const places = [...choices.keys()]
      const nearest = this.nearestToPresent(axis, places)
      return places.filter(
        (place) => place % this.strides[axis] === 0 || place === choices.length - 1 || place === nearest,
      )
    })
  }

  /** Halves the strides, and gives the neighbours of these points along each axis. */
  around(points: (readonly number[])[]): number[][] {
    this.strides = this.strides.map((stride) => Math.ceil(stride / 2))
    return points.flatMap((point) =>
      this.axes.flatMap(({ choices, isRange }, axis) =>
        // A list has no order, so each of its values is next to every other.
        !isRange
          ? [...choices.keys()].map((place) => point.with(axis, place))
          : [-1, 1].map((way) =>
              point.with(axis, Math.max(0, Math.min(choices.length - 1, point[axis] + way * this.strides[axis]))),
            ),
      ),
    )
  }

  choicesAt(point: readonly number[]): Choice[] {
    return point.map((place, axis) => this.axes[axis].choices[place])
  }

  /** How far a point is from the present settings: each number's move as a part of its range, and 1 for any other change. */
  changeAt(point: readonly number[]): number {
    return point.reduce((sum, place, axis) => sum + this.changeAlong(axis, place), 0)
  }

  private nearestToPresent(axis: number, places: readonly number[]): number {
    return places.reduce((a, b) => (this.changeAlong(axis, b) < this.changeAlong(axis, a) ? b : a))
  }

  private changeAlong(axis: number, place: number): number {
    const { choices, isRange } = this.axes[axis]
    const { value } = choices[place]
    const present = this.present[axis]
    if (typeof value !== 'number' || typeof present !== 'number')
      return Number(JSON.stringify(value) !== JSON.stringify(present))
    const ends = (isRange ? [choices[0], choices[choices.length - 1]] : choices).map((choice) => choice.value as number)
    return Math.abs(value - present) / (Math.max(...ends) - Math.min(...ends) || 1)
  }
}
