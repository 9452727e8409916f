import { type Bot, type BotContext, type Player, seatBot } from '@townsim/bots/bot'
import { Actions } from '@townsim/engine/actions'
import { clone } from '@townsim/engine/copy'
import type { Game } from '@townsim/engine/game'
import { type Match, OVER } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { Random } from '@townsim/engine/random'
import { refuseIfPromise, sensibleOf } from '../kit/bots.ts'
import type { Kit } from '../kit/kit.ts'
import { keyOf } from '../plan/key.ts'
import {
  type Deviation,
  isRestraint,
  isUsers,
  lineUp,
  modulesIn,
  type Setting,
  type Takings,
  type Variant,
} from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import { BotChooser, WatchedChooser } from './bot-chooser.ts'
import { TakingReader } from './cards/taking-reader.ts'
import { CheckedPlayer } from './checked-player.ts'
import { Deviants, focusOf } from './deviants.ts'
import { type DeviationPolicy, Randomizing, substituting } from './deviation-policies.ts'
import { EndWatch, FIRST_LOOK, MOST_MOVES } from './endless.ts'
import { GAME, type Heartbeat, MOVE, PLACES, PULSE, SEAT, THINKING } from './heartbeat.ts'
import type { Houses } from './houses.ts'
import type { Context } from './loader.ts'
import { MoveClassifier } from './moves/classifier.ts'
import { type MoveReaders, restraintFor } from './restraints.ts'

const NO_LIMIT = 2 ** 30 - 1
/** Stream numbers. Seat `s` has `FIRST_SEAT + s`. */
const LUCK = 0
const SEATING = 1
const FIRST_SEAT = 2

/** A place in the line-up. */
interface Place {
  readonly bot: Bot
  readonly context: BotContext
  readonly checked: CheckedPlayer | null
  player: Player | null
}

function playerFor({ bot, context }: Place): Player {
  const player = seatBot(bot, context)
  refuseIfPromise(player, 'create')
  if (typeof player?.choose !== 'function')
    throw new RunError('its create() must return a player: { choose(view, legal, random) }')
  return player
}

/** A match with its bots: it plays game number n of a seed, the same wherever and whenever it is asked. */
export class SeatedMatch {
  readonly match: Match
  /** As the match has them, with any house rule in place of its path. */
  readonly options: Options
  readonly legal = new Actions()
  /** By seat, the place in the line-up of the bot that holds it. */
  readonly places: Uint8Array
  /** The game in hand, and its moves so far. */
  game = 0
  moves = 0
  /** The game's decisions so far, kept while `isRecording`. */
  readonly record: number[] = []
  isRecording = false
  /** Stands between each player and its seat. */
  guard: ((player: Player, isUsers: boolean) => Player) | null = null
  /** Gives the player who really holds a seat in a game, where that may not be the line-up's. */
  standIn: ((game: number, seat: number, usual: Player) => Player) | null = null
  /** Called before each move. */
  onMove: ((seat: number, action: number) => void) | null = null
  deviants: Deviants | null = null
  /** A seat at whose decisions `play` returns. */
  human = OVER
  /** What reads this match's moves, for a deviation or a probe. */
  readonly readers: MoveReaders
  private readonly key: Int32Array
  private readonly luck = new Random()
  private readonly choosers: BotChooser[]
  private readonly lineUp: Place[]
  private readonly order: Uint8Array
  private readonly autoplay: (() => void) | undefined
  private readonly rotates: boolean
  private readonly endWatch: EndWatch
  /** The numbers of moves at which a game is first, and next, looked at to see that it can end. */
  private readonly firstLook: number
  private nextLook = NO_LIMIT

  /** `imagined` is the game as the bots are given it. */
  static async of(
    context: Context,
    setting: Setting,
    variant: Variant,
    imagined = context.kit.game,
  ): Promise<SeatedMatch> {
    const { kit, loader, houses, heartbeat } = context
    const bots = await Promise.all(lineUp(variant).map((spec) => loader.bot(spec, kit)))
    const seated = new SeatedMatch(kit, houses, setting, variant, bots, imagined, heartbeat)
    const { deviation } = variant
    if (!deviation?.rule) return seated
    const table = { kit, match: seated.match, options: houses.inPlay(variant.options) }
    const policy = deviation.bot
      ? substituting(table, deviation, await loader.bot(deviation.bot, kit), variant.bots[0].model, (...habit) =>
          seated.deviants?.onHabit(...habit),
        )
      : isRestraint(deviation)
        ? restraintFor(deviation, seated.readers)
        : new Randomizing(deviation, seated.readers.classifier())
    seated.deviate(deviation, policy)
    return seated
  }

  private constructor(
    kit: Kit,
    houses: Houses,
    setting: Setting,
    variant: Variant,
    bots: Bot[],
    imagined: Game<object>,
    public heartbeat: Heartbeat,
  ) {
    const isWatched = modulesIn(setting.game, [variant]).length > 0
    // Whatever a user's code does to the options stays at this table.
    const options = houses.inPlay(isWatched ? clone(variant.options) : variant.options)
    this.options = options
    const sensible = sensibleOf(kit)
    this.match = kit.game.create(isUsers(setting.game) ? clone(options) : options)
    this.key = keyOf(setting.seed)
    let takings: TakingReader | undefined
    this.readers = {
      classifier: () => this.classifierFor(kit),
      takings: () => {
        takings ??= new TakingReader(variant.takings as Takings, this.match)
        return takings
      },
    }
    this.lineUp = lineUp(variant).map((spec, place) => {
      const isUsersBot = isUsers(spec) || (isUsers(setting.game) && Object.hasOwn(kit.bots ?? {}, spec.name))
      const autoplay = isUsersBot ? undefined : kit.autoplay?.bind(kit)
      const context = { game: imagined, options, settings: spec.settings, sensible, autoplay, model: spec.model }
      return { bot: bots[place], context, checked: isUsersBot ? new CheckedPlayer(this.match) : null, player: null }
    })
    this.choosers = bots.map(() => new BotChooser())
    this.places = Uint8Array.from(bots.keys())
    this.order = this.places.slice()
    this.rotates = setting.rotate && variant.bots.length > 1
    const create = (): Match => kit.game.create(houses.copyInPlay(variant.options))
    this.endWatch = new EndWatch(kit.game, this.match, create, () => void this.heartbeat[PULSE]++)
    this.firstLook = isUsers(setting.game) ? FIRST_LOOK : NO_LIMIT
    const mostMoves = isUsers(setting.game) ? MOST_MOVES : NO_LIMIT
    const seats = this.choosers.map((chooser, seat) =>
      isWatched ? new WatchedChooser(chooser, seat, this, mostMoves, () => this.endWatch.refuse()) : chooser,
    )
    this.autoplay = 'length' in this.match ? kit.autoplay?.(this.match, seats) : undefined
  }

  get length(): number {
    return this.match.length ?? this.moves
  }

  get decisions(): number {
    let decisions = 0
    for (let seat = 0; seat < this.choosers.length; seat++) decisions += this.choosers[seat].decisions
    return decisions
  }

  /** The seat that an experiment on one seat is made on, in a game. */
  focus(game: number): number {
    return focusOf(game, this.places.length)
  }

  deviate(deviation: Deviation, policy: DeviationPolicy): void {
    const deviants = new Deviants(deviation, this.places.length, policy)
    this.deviants = deviants
    this.standIn = (game, seat, usual) => deviants.holder(this.key, game, seat, usual)
  }

  begin(game: number): void {
    const { heartbeat, places, choosers } = this
    heartbeat[GAME] = this.game = game
    heartbeat[MOVE] = this.moves = 0
    this.nextLook = this.firstLook
    if (this.isRecording) this.record.length = 0
    if (this.rotates) this.rotate(game)
    heartbeat[THINKING] = 1
    for (let seat = 0; seat < places.length; seat++) {
      heartbeat[SEAT] = seat + 1
      heartbeat[PLACES + seat] = places[seat]
      const player = this.refresh(this.lineUp[places[seat]])
      choosers[seat].player = this.standIn === null ? player : this.standIn(game, seat, player)
      choosers[seat].decisions = 0
      choosers[seat].stream.seedAt(this.key, game, FIRST_SEAT + seat)
    }
    heartbeat[THINKING] = heartbeat[SEAT] = 0
    this.start(game)
  }

  /** Starts the match alone, on the luck of this game. */
  start(game: number): void {
    this.luck.seedAt(this.key, game, LUCK)
    this.match.start(this.luck)
  }

  /** Plays to the end, by the game's own quicker way unless each move must be seen. */
  playOut(): void {
    if (this.autoplay !== undefined && this.onMove === null) this.autoplay()
    this.play()
  }

  /** Plays to the end, to the human's next decision, or until this many moves have been made. */
  play(until = NO_LIMIT): void {
    const { match, legal, choosers, heartbeat, human, onMove, isRecording } = this
    const last = Math.min(until, this.nextLook)
    let { moves } = this
    for (let seat = match.seat; seat !== OVER && moves < last; seat = match.seat) {
      const chooser = choosers[seat]
      if (chooser === undefined)
        throw new RunError(`the seat to move is ${seat}; it must be from 0 to ${choosers.length - 1}, or OVER`)
      heartbeat[SEAT] = seat + 1
      legal.count = 0
      match.legal(legal)
      let action = legal.list[0]
      if (legal.count > 1) {
        if (seat === human) break
        const view = match.view(seat)
        heartbeat[THINKING] = 1
        action = chooser.choose(view, legal)
        heartbeat[THINKING] = 0
        if (isRecording) this.record.push(action)
      } else if (legal.count === 0) throw new RunError('it offered no action, though the game is not over')
      if (onMove !== null) onMove(seat, action)
      match.advance(action)
      heartbeat[MOVE] = this.moves = ++moves
    }
    if (match.seat === OVER) heartbeat[SEAT] = 0
    else if (moves >= this.nextLook) {
      this.nextLook = this.endWatch.look(moves)
      this.play(until)
    }
  }

  /** Makes these moves, which must have been made from the start of this game before. */
  repeat(actions: readonly number[]): void {
    for (const action of actions) {
      this.onMove?.(this.match.seat, action)
      this.match.advance(action)
      this.heartbeat[MOVE] = ++this.moves
    }
  }

  /** What the seat's bot would do, where `play` has stopped for the human. */
  hint(): number {
    return this.choosers[this.human].choose(this.match.view(this.human), this.legal)
  }

  reseedBots(random: Random): void {
    for (const { stream } of this.choosers) stream.seedFrom(random)
  }

  /** The match may then have to stop at each move. */
  private classifierFor(kit: Kit): MoveClassifier {
    const classifier = new MoveClassifier(kit, this.match)
    if (classifier.needsEachMove) this.onMove ??= () => {}
    return classifier
  }

  private refresh(place: Place): Player {
    if (place.player?.reset) place.player.reset()
    else place.player = playerFor(place)
    if (place.checked !== null) place.checked.player = place.player
    const player = place.checked ?? place.player
    return this.guard === null ? player : this.guard(player, place.checked !== null)
  }

  /** The line-up is shuffled for each block of `players` games, and moves one seat a game within it. */
  private rotate(game: number): void {
    const { order, places } = this
    for (let place = 0; place < order.length; place++) order[place] = place
    this.luck.seedAt(this.key, Math.floor((game - 1) / order.length), SEATING)
    this.luck.shuffle(order)
    for (let seat = 0; seat < places.length; seat++) places[seat] = order[(seat + game - 1) % order.length]
  }
}
