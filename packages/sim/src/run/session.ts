import type { SavedBot } from '@townsim/bots/learning/saved'
import type { Kit } from '../kit/kit.ts'
import type { BotSpec, Source } from '../plan/plan.ts'
import type { Input } from '../play/tasks.ts'
import { MOST_SAVED_BYTES } from '../schema/packing.ts'
import type { Result } from '../schema/result.ts'
import type { Remarks } from '../sheets/spreadsheet.ts'
import { decodeUnicode } from '../sheets/text.ts'
import type { BotFinder } from '../study/bots.ts'
import { readBot, splitBots } from '../study/bots.ts'
import type { Choice } from '../study/choices.ts'
import { OptionReader } from '../study/choices.ts'
import { findHouses, withRulesTab } from '../study/houses.ts'
import type { StudyReaders } from '../study/resolve.ts'
import { resolveStudy } from '../study/resolve.ts'
import { SheetFinder } from '../study/sheet-finder.ts'
import type { FoundStudy, SessionSettings } from '../study/study.ts'
import { folderOf, isModulePath } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import type { Host } from './host.ts'
import { Progress, TASK_PHASES } from './progress.ts'
import type { Executor } from './schedule.ts'
import type { Call, VariantSource } from './variants.ts'
import { VariantMaker } from './variants.ts'

export interface DefaultPlayer {
  readonly bot: BotSpec
  /** A sentence on how it was picked. Where there was nothing to pick, there is none. */
  readonly how?: string
}

/** Whether a search proved stronger than a learned player. */
export interface SearchVerdict {
  readonly isStronger: boolean
  /** How that was found, to follow "the search". */
  readonly text: string
}

/** A study, read and checked, with the means to make its variants and to run its game's code. */
export interface Session extends VariantSource {
  bot: StudyReaders['bot']
  readonly host: Host
  readonly settings: SessionSettings
  readonly progress: Progress
  readonly game: Source
  readonly variants: VariantMaker
  /** On the files that the study names. */
  readonly remarks: Remarks
  readonly sheets: SheetFinder
  /** By key, what has been trained and tried so far. Every copy of a session shares them. */
  readonly trained: Map<string, Promise<SavedBot>>
  readonly searchVerdicts: Map<string, Promise<SearchVerdict>>
  /** For a game with no bot of its own, once it has been picked. */
  readonly defaultPlayer?: DefaultPlayer
  /** What real games showed, once they have been fitted. */
  readonly playtests?: Result['playtests']
}

/** The built-in game that has a sheet of cards, if this is the path of a sheet. */
function kitOfSheet(game: string | Source, { kits }: Host): Kit | undefined {
  const isSheet = typeof game === 'string' && /\.(csv|tsv|txt|xlsx?|xlsm|ods|json|ya?ml)(#.*)?$/i.test(game)
  return isSheet ? kits.find(({ cards }) => cards) : undefined
}

/** A sheet in place of a game is that option of its game. */
function withSheetAsOption(asked: FoundStudy, host: Host): FoundStudy {
  const key = kitOfSheet(asked.game, host)?.cards?.sheet
  if (key === undefined) return asked
  if (asked.options?.[key] !== undefined)
    throw new InputError(
      `${key}: it is given twice, since ${asked.game} stands for it. To compare two, write a.csv,b.csv.`,
    )
  return { ...asked, options: { [key]: String(asked.game), ...asked.options } }
}

export async function findGame(game: string | Source, settings: SessionSettings, host: Host): Promise<Source> {
  if (typeof game !== 'string') return game
  const names = host.kits.map((kit) => kit.game.name)
  if (names.includes(game)) return { name: game }
  const ofSheet = kitOfSheet(game, host)
  if (ofSheet) return { name: ofSheet.game.name }
  if (!isModulePath(game)) throw unknownName('GAME', 'game', game, names)
  return host.findModule(game, folderOf(settings, 'game'))
}

/** Calls one game's tasks. */
export function callerOf(game: Source, { taskRunner }: Pick<Host, 'taskRunner'>): Call {
  return (name, input) => taskRunner.run(name, { ...input, game } as Input<typeof name>)
}

export async function openSession(study: FoundStudy, settings: SessionSettings, host: Host): Promise<Session> {
  const plain = await findGame(study.game, settings, host)
  const declared = await host.taskRunner.run('inspectGame', { game: plain })
  const asked = await withRulesTab(withSheetAsOption(study, host), declared, settings, host.files)
  const houses = await findHouses(asked, declared, settings, host)
  const game = houses.length > 0 ? { ...plain, houses } : plain
  const progress = new Progress(settings)
  const call: Call = (name, input) => {
    const run = () => callerOf(game, host)(name, input)
    return TASK_PHASES[name] ? progress.during(TASK_PHASES[name], run) : run()
  }
  const info = houses.length > 0 ? await call('inspectGame', {}) : declared
  const sheets = new SheetFinder(info, host.files, settings, (file) => call('readSheet', { file }))
  const botFolder = folderOf(settings, 'bots')
  const finder: BotFinder = {
    isFile: (path) => host.files.isFile(path, botFolder),
    find: (path) => host.findModule(path, botFolder),
    read: (path) => ({
      text: decodeUnicode(host.files.read(path, botFolder, MOST_SAVED_BYTES)),
      typed: host.files.typed(path, botFolder),
    }),
    inspect: (bot) => call('inspectBot', { bot }),
  }
  const readers: StudyReaders = {
    info,
    reader: new OptionReader(info, sheets, houses),
    bot: (bot) => readBot(bot, info, finder),
  }
  const bots =
    typeof asked.bots === 'string' ? splitBots(asked.bots, finder.isFile, Object.keys(info.bots)) : asked.bots
  const source = { ...readers, call, study: await resolveStudy({ ...asked, bots }, readers, settings.order) }
  return {
    ...source,
    host,
    settings,
    progress,
    game,
    sheets,
    trained: new Map(),
    searchVerdicts: new Map(),
    remarks: await sheets.remarks(),
    variants: new VariantMaker(source),
  }
}

/** Plays in the session's worker threads, or, if the work is not `large` and its code is built in, in this one. */
export function onThreads({ host: { taskRunner } }: Session, large: boolean): Executor {
  return {
    room: () => (large ? 2 * taskRunner.threads : 1),
    play: (batch) => taskRunner.run('playBatch', batch, { large }),
    practise: (trainingBatch) => taskRunner.run('practise', trainingBatch, { large }),
  }
}

/** The session with some of its study changed, and a maker of variants that knows of it. */
export function changed(
  session: Session,
  changes: Partial<Pick<Session, 'study' | 'settings' | 'pacer' | 'playtests' | 'remarks' | 'defaultPlayer'>>,
): Session {
  const source = { ...session, ...changes }
  return { ...source, variants: new VariantMaker(source) }
}

/** The session of one variant: these choices over the study's fixed ones, and nothing swept. */
export function narrowed(session: Session, choices: readonly Choice[]): Session {
  const { study } = session
  const fixed = [...study.fixed.filter(({ key }) => !choices.some((choice) => choice.key === key)), ...choices]
  return changed(session, { study: { ...study, fixed, swept: [], named: [] } })
}
