import type { InitialParameters, LearnedParameters, Learner, Model } from '@townsim/bots/learning/learner'
import { isRecord } from '@townsim/bots/learning/model'
import type { Match } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { Random } from '@townsim/engine/random'
import { hasTeams } from '@townsim/engine/teams'
import type { Kit } from '../kit/kit.ts'
import { keyOf } from '../plan/key.ts'
import type { TrainingSetup, TrainingTask } from '../plan/plan.ts'
import { InputError, RunError } from '../text/errors.ts'
import { quoted } from '../text/words.ts'
import type { Context, Loader } from './loader.ts'
import { learnersOf } from './loader.ts'
import { winsAsOne } from './random-survey.ts'
import { SeatedMatch } from './seated-match.ts'
import { SeatedEnvironment } from './training-environment.ts'

/** A thread keeps the environments of this many trainings, and drops the least recently used. */
const MOST_ENVIRONMENTS = 4
/** Weights are kept to this many digits, which is more than a training settles. */
const DIGITS = 5
/** Games that are dealt to see whether a game's teams are always the same. */
const DEALS = 20

const environments = new WeakMap<Loader, Map<string, SeatedEnvironment>>()

async function environmentFor(setup: TrainingSetup, context: Context): Promise<SeatedEnvironment> {
  const { kit, loader, heartbeat } = context
  const kept = environments.get(loader) ?? new Map<string, SeatedEnvironment>()
  const [table] = setup.variants
  const environment =
    kept.get(setup.key) ??
    new SeatedEnvironment(
      kit,
      await SeatedMatch.of(context, setup, table),
      setup,
      !kit.learner && winsAsOne(context, table.options),
    )
  kept.delete(setup.key)
  environments.set(loader, kept.set(setup.key, environment))
  if (kept.size > MOST_ENVIRONMENTS) kept.delete([...kept.keys()][0])
  environment.seated.heartbeat = heartbeat
  return environment
}

function streamFor({ seed }: TrainingSetup, game: number): Random {
  const random = new Random()
  random.seedAt(keyOf(`${seed}/learner`), game, 0)
  return random
}

function learnerNamed(kit: Kit, method: string): Learner {
  const learner = learnersOf(kit).find((each) => each.method === method)
  if (!learner) throw new RunError(`${kit.game.name} has no learner named ${quoted(method)}`)
  return learner
}

/** A copy that is the same whether or not it then goes through a queue or a checkpoint, which hold only JSON. */
function portable({ shape, numbers }: LearnedParameters): LearnedParameters {
  return { ...JSON.parse(JSON.stringify({ shape })), numbers: numbers.slice() }
}

export interface TrainingStart extends InitialParameters {
  readonly method: string
  /** The learner was not written for this game. */
  readonly isGeneral: boolean
}

export async function startTraining(setup: TrainingSetup, context: Context): Promise<TrainingStart> {
  const environment = await environmentFor(setup, context)
  for (const learner of learnersOf(context.kit)) {
    const start = learner.start(environment, streamFor(setup, 0))
    if (start)
      return { ...portable(start), games: start.games, method: learner.method, isGeneral: !context.kit.learner }
  }
  throw new InputError(`${setup.game.name}: its learner cannot learn the game with these options.`)
}

/** Plays a round of training: the one function that does, in this thread, in a worker thread or on another machine. */
export async function practise(round: TrainingTask, context: Context): Promise<LearnedParameters> {
  await context.pause?.()
  const own = { ...round, ...portable(round) }
  const environment = await environmentFor(round, context)
  const learner = learnerNamed(context.kit, round.method)
  const grown: unknown = learner.practise(environment, own, streamFor(round, round.from))
  if (!isRecord(grown) || !('shape' in grown)) return portable(own)
  if (!(grown.numbers instanceof Float32Array))
    throw new RunError("its learner's practise() must return nothing, or { shape, numbers } with a Float32Array")
  return portable({ shape: grown.shape, numbers: grown.numbers })
}

export function keepModel(
  { method, shape, numbers }: Pick<TrainingTask, 'method' | 'shape' | 'numbers'>,
  { kit }: Context,
): Model {
  const kept = learnerNamed(kit, method).keep(shape, numbers)
  // Adding 0 turns -0 into the 0 that JSON would make of it.
  const weights = Array.from(kept, (weight) => Number(weight.toPrecision(DIGITS)) + 0)
  if (!weights.every(Number.isFinite)) throw new RunError('The training broke down: a weight is no longer a number.')
  return { method, shape, weights }
}

/** The game's teams, if they are the same in every game. */
function fixedTeams(match: Match): number[][] {
  const seats = Array.from({ length: match.players }, (_, seat) => seat)
  const deals = Array.from({ length: DEALS }, (_, deal) => {
    match.start(new Random(deal))
    const teams = seats.map((seat) => match.team?.(seat))
    return [...new Set(teams)].map((team) => seats.filter((seat) => teams[seat] === team))
  })
  return deals.every((teams) => JSON.stringify(teams) === JSON.stringify(deals[0])) ? deals[0] : []
}

/**
 * Who might gain by deviating. Where the kit does not say: any one seat; each team; and, since rivals may be able to
 * help each other, the first two seats and the first with the last.
 */
export function listDeviators({ options }: { options: Options }, context: Context): number[][] {
  const { kit, houses } = context
  if (kit.learner) return kit.learner.deviators?.(options) ?? [[]]
  const match = kit.game.create(houses.copyInPlay(options))
  if (winsAsOne(context, options)) return [Array.from({ length: match.players }, (_, seat) => seat)]
  if (!hasTeams(match)) return match.players < 3 ? [[]] : [[], [0, 1], [0, match.players - 1]]
  const teams = fixedTeams(match)
  return teams.length === 1 ? teams : [[], ...teams.filter((team) => team.length > 1)]
}
