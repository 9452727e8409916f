import type { Axis, Choice } from '../study/choices.ts'

/** About how many settings the first look at a space takes in. */
const FIRST_LOOK = 120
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

  /** By axis, the places of the first look: evenly spread, with both ends and the one nearest the present value. */
  lattice(): number[][] {
    return this.axes.map(({ choices }, axis) => {
      const places = [...choices.keys()]
      const nearest = places.reduce((a, b) => (this.changeAlong(axis, b) < this.changeAlong(axis, a) ? b : a))
      return places.filter(
        (place) => place % this.strides[axis] === 0 || place === choices.length - 1 || place === nearest,
      )
    })
  }

  /** Halves the strides, and gives the neighbours of these points along each axis. */
  around(points: (readonly number[])[]): number[][] {
    this.strides = this.strides.map((stride) => Math.ceil(stride / 2))
    return points.flatMap((point) =>
      this.axes.flatMap(({ choices }, axis) =>
        [-1, 1].map((way) =>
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

  private changeAlong(axis: number, place: number): number {
    const { choices, isRange } = this.axes[axis]
    const { value } = choices[place]
    const present = this.present[axis]
    if (typeof value !== 'number' || typeof present !== 'number')
      return Number(JSON.stringify(value) !== JSON.stringify(present))
    const ends = (isRange ? [choices[0], choices[choices.length - 1]] : choices).map((choice) => choice.value as number)
    return Math.abs(value - present) / (Math.max(...ends) - Math.min(...ends))
  }
}
