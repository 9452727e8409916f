// The players on whom a verdict on balance rests. Unless the study names its bots there are two kinds, and one of them
// is trained on the variant in question.

import type { BotSpec, Variant } from '../../plan/plan.ts'
import { botLabels, hasOwnBot, SEARCH } from '../../plan/plan.ts'
import type { CardSet, Dial } from '../../play/cards/list.ts'
import { reasonToWithhold } from '../../result/withheld.ts'
import type { Session } from '../../run/session.ts'
import { InputError } from '../../text/errors.ts'
import { listed } from '../../text/words.ts'
import type { HostInquiry } from '../general.ts'
import { FEWEST_GAMES, type PlayerKind, type SeatedGame, type Table, watchTable } from './table.ts'

const TRAINED = 'trained players'
/** It needs no model, so it shares no blind spot with a learner. It is seated if a game takes at most so many microseconds. */
const SMALL_SEARCH = { bot: 'mcts:iterations=30', mostCost: 3000 }

/** A shorter training is never halved, since the changed game may need a longer one. */
const LONG_TRAINING = 5000

export interface Change {
  readonly dial: Pick<Dial, 'key' | 'help'> & { readonly value: number | string }
  /** A number, or any other value as it would be typed. */
  readonly to: number | string
}

/** How the players of a changed game are trained. */
interface Retraining {
  /** Other than the study's, so that they share no accident with the players who suggested the change. */
  readonly seed?: number
  /** With a learner that was written for the game, on half of the games of a long training. */
  readonly isBrief?: boolean
}

function withSetting({ bot }: Session, { label }: BotSpec, key: string, value: number): Promise<BotSpec> {
  return bot(`${label.replace(new RegExp(`:${key}=[^:]*`), '')}:${key}=${value}`)
}

/** The kind whose word counts most comes first. */
async function kindsFor(session: Session, base: Variant): Promise<PlayerKind[]> {
  const { study, info, bot, variants } = session
  const usual = { name: listed(botLabels(base)), bots: study.bots }
  if (study.namesBots || study.bots[0].name === 'random') return [usual]
  const trained = { name: TRAINED, bots: [await bot('learned')] }
  if (hasOwnBot(info)) return [trained, usual]
  if (study.bots[0].name === SEARCH) return [{ ...usual, name: 'a trained search' }, trained]
  const search = [await bot(SMALL_SEARCH.bot)]
  const [{ cost }] = await variants.reseated([base], search)
  return base.traits?.isPlain && cost <= SMALL_SEARCH.mostCost
    ? [trained, { name: 'a small search', bots: search }]
    : [trained, { name: 'players who slip', bots: [await bot('learned:blunder=0.1')] }]
}

const panels = new WeakMap<Variant, Promise<Panel>>()

export class Panel implements SeatedGame {
  private readonly watched = new Map<PlayerKind, Promise<Table>>()

  private constructor(
    readonly inquiry: HostInquiry,
    readonly base: Variant,
    readonly kinds: readonly PlayerKind[],
    readonly cards: CardSet | undefined,
    /** What has been changed from the designer's game. */
    readonly changes: readonly Change[],
    readonly series: string | undefined,
  ) {}

  /** A variant has one panel, so that its tables are watched once. */
  static of(inquiry: HostInquiry, base: Variant): Promise<Panel> {
    const panel = panels.get(base) ?? Panel.seated(inquiry, base)
    panels.set(base, panel)
    return panel
  }

  private static async seated(inquiry: HostInquiry, base: Variant): Promise<Panel> {
    const { session, runner } = inquiry
    await runner.trainerFor(base)
    const cards = await session.call('listCards', { options: base.options })
    return new Panel(inquiry, base, await kindsFor(session, base), cards, [], undefined)
  }

  /** The kind that plays when nothing else is asked for. */
  get usual(): PlayerKind {
    const { bots } = this.inquiry.session.study
    return this.kinds.find((kind) => kind.bots[0].label === bots[0].label) ?? this.kinds[0]
  }

  get names(): string {
    return listed(this.kinds.map(({ name }) => name))
  }

  get isTrained(): boolean {
    return this.kinds[0].bots.some(({ training }) => training) || this.kinds[0].bots[0].name === 'learned'
  }

  /** A table of one kind, trained if need be, and watched for at most so many games. */
  table(kind = this.kinds[0], most?: number): Promise<Table> {
    const table = this.watched.get(kind) ?? watchTable(this, kind, most)
    this.watched.set(kind, table)
    return table
  }

  async tables(): Promise<Table[]> {
    const tables: Table[] = []
    for (const kind of this.kinds) tables.push(await this.table(kind))
    return tables
  }

  /** Why no verdict on balance can be had from these players, as a clause. Nobody is trained for a game that is past judging. */
  async obstacle(): Promise<string | undefined> {
    if ((this.inquiry.session.study.games ?? FEWEST_GAMES) < FEWEST_GAMES)
      return `there are too few games; give --games ${FEWEST_GAMES} or more`
    for (const kind of new Set([this.usual, ...this.kinds])) {
      const { result } = await this.table(kind)
      const { games, endings, goal, tableWins } = result
      if (!result.finished.value) return 'no game finishes'
      if (endings.limit > games / 2) return 'most games are cut off before they finish; raise the limit'
      if (endings.stalled > games / 2) return 'most games reach a dead end'
      if (tableWins && !goal && endings.won === 0) return 'no game is won'
      const reason = reasonToWithhold({ ...result, unplayed: undefined })
      if (reason) return reason
    }
    return undefined
  }

  /** The same game with some options changed, or nothing if it cannot be played so. `like` says who plays it. */
  async variantWith(changes: readonly Change[], like = this.base): Promise<Variant | undefined> {
    const { variants, reader } = this.inquiry.session
    const choices = await Promise.all(changes.map(({ dial, to }) => reader.choice(dial.key, to)))
    const [variant] = await variants.varied(like, [{ label: like.label, choices }])
    return typeof variant === 'string' ? undefined : { ...variant, takings: like.takings }
  }

  /** A panel for the changed game, with its own games and its own trainings. */
  async changed(changes: readonly Change[], series: string, { seed, isBrief }: Retraining = {}): Promise<Panel> {
    const { session } = this.inquiry
    const base = await this.variantWith(changes)
    if (!base) throw new InputError(`${changes[0].dial.key}: the game cannot be played with ${changes[0].to}.`)
    const { variant, trainingGames } = await this.table()
    const retrained = async (bot: BotSpec): Promise<BotSpec> => {
      if (!variant.bots.some(({ name, training }) => name === bot.name && training)) return bot
      const own = seed ? await withSetting(session, bot, 'seed', Number(bot.settings.seed) + seed) : bot
      const isShortened = isBrief && session.info.hasLearner && trainingGames && trainingGames >= LONG_TRAINING
      return isShortened ? withSetting(session, own, 'training', Math.ceil(trainingGames / 2)) : own
    }
    const kinds: PlayerKind[] = []
    for (const { name, bots } of this.kinds) kinds.push({ name, bots: await Promise.all(bots.map(retrained)) })
    const cards = await session.call('listCards', { options: base.options })
    return new Panel(this.inquiry, base, kinds, cards, merged(this.changes, changes), series)
  }
}

/** A dial that is turned twice goes from its first value to its last. */
function merged(earlier: readonly Change[], later: readonly Change[]): Change[] {
  const changes = new Map(earlier.map((change) => [change.dial.key, change]))
  for (const { dial, to } of later) changes.set(dial.key, { dial: changes.get(dial.key)?.dial ?? dial, to })
  return [...changes.values()].filter(({ dial, to }) => to !== dial.value)
}
