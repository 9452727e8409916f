// Plays the saved bots whose method is `view-net`. No training makes them now: their net reads each value of a view at
// its own place, and has a head for each action.

import { isWhole } from '@townsim/engine/options'
import { isPlain } from '@townsim/engine/plain/define'
import { featuresOf } from '@townsim/engine/plain/features'
import type { PlainView } from '@townsim/engine/plain/table'
import { memoize } from '../memoize.ts'
import { isLayout, type Layout, ViewReader } from './layout.ts'
import type { ConfiguredGame, Model, ModelPlayer } from './learner.ts'
import { isRecord, isWholeList } from './model.ts'
import { Inputs, Net } from './net.ts'

const INVERSE_TEMPERATURE = 2
const UNITS = 48
/** The most actions that are weighed at one decision. */
const MOST_OPTIONS = 2000

interface ViewNetShape {
  readonly layout: Layout
  readonly players: number
  /** The field of the view that holds the viewer's seat, if there is one. */
  readonly seatField: string | null
  readonly actions: readonly number[]
}

function inputsOf({ game }: ConfiguredGame, view: unknown): unknown {
  if (isPlain(game)) return featuresOf(view as PlainView)
  return typeof game.features === 'function' ? game.features(view) : view
}

const netOf = memoize(({ shape, weights }: Model<ViewNetShape>) => {
  const inputs = new Inputs()
  const reader = new ViewReader(shape.layout, inputs, shape.seatField === null ? -1 : shape.players)
  // Between these two lies the critic's head, which play does not need.
  const bias = inputs.take(2)
  const unknown = inputs.take()
  const heads = new Map(shape.actions.map((action) => [action, inputs.take()]))
  const net = new Net({ inputs: inputs.count, units: UNITS, rows: MOST_OPTIONS + 1, pairs: reader.pairs + 1 })
  const isFilled = weights.length === net.numbers.length / 2
  if (isFilled) net.numbers.set(weights)
  return { net, reader, bias, unknown, heads, isFilled }
})

export const viewNet: ModelPlayer<unknown, ViewNetShape> = {
  method: 'view-net',
  fits(model) {
    const { shape } = model
    const isShape =
      isRecord(shape) &&
      isLayout(shape.layout) &&
      isWholeList(shape.actions) &&
      isWhole(shape.players, 1, 255) &&
      (shape.seatField === null || typeof shape.seatField === 'string')
    return isShape && netOf(model as Model<ViewNetShape>).isFilled
  },
  player(model, rulebook) {
    const { net, reader, bias, unknown, heads } = netOf(model)
    const { seatField } = model.shape
    return {
      choose(view, legal, random) {
        const seen = inputsOf(rulebook, view)
        const count = Math.min(legal.count, MOST_OPTIONS)
        const offset = legal.count > count ? random.below(legal.count - count + 1) : 0
        net.clear()
        net.choice()
        net.flag(bias)
        reader.write(net, seen, seatField === null ? 0 : (seen as Record<string, number>)[seatField] | 0)
        for (let i = 0; i < count; i++) net.option(heads.get(legal.at(offset + i)) ?? unknown)
        return legal.at(offset + net.draw(net.weigh(INVERSE_TEMPERATURE), count, random))
      },
      reset() {},
    }
  },
}
