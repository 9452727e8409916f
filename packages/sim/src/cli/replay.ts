import { MOST_GAMES } from '../plan/budget.ts'
import { FINDS, FOUND, SEARCHED } from '../play/find-game.ts'
import { GAME, newHeartbeat } from '../play/heartbeat.ts'
import type { Input } from '../play/tasks.ts'
import { showing, replay as tell } from '../questions/replay.ts'
import { cautionBlocks, cautionsOf } from '../report/cautions.ts'
import { renderDocument } from '../report/render.ts'
import { replayPage } from '../report/replay-page.ts'
import { signed } from '../report/signature.ts'
import type { Host } from '../run/host.ts'
import { notesOn } from '../run/notes.ts'
import type { Report } from '../run/progress.ts'
import { openSession, type Session } from '../run/session.ts'
import type { Document } from '../schema/document.ts'
import { FORMAT } from '../schema/version.ts'
import { csvText } from '../sheets/csv.ts'
import { InputError, RunError } from '../text/errors.ts'
import { jsonText } from '../text/json.ts'
import { parseCount, unknownName } from '../text/values.ts'
import { count, printable } from '../text/words.ts'
import { resultOutputs } from './output.ts'
import type { Request } from './request.ts'
import { EXIT, type Terminal } from './terminal.ts'

const LOOK_EVERY_MS = 250

/** The number of the game that `--find` picks. One task plays them all, so its progress is read from its heartbeat. */
function findGameNumber({ host, progress }: Session, search: Input<'findGame'>): Promise<number> {
  const heartbeat = newHeartbeat()
  const look = (report: Report): Promise<number> => {
    const timer = setInterval(() => report(Math.max(0, heartbeat[GAME] - 1), search.games), LOOK_EVERY_MS)
    return host.taskRunner.run('findGame', search, { heartbeat, large: true }).finally(() => clearInterval(timer))
  }
  return progress.during('Looking for the game', look, { cost: search.variants[0].cost })
}

export async function replay(
  { study, settings, flags, out }: Request,
  terminal: Terminal,
  host: Host,
): Promise<number> {
  const asked = parseCount('--game', flags.game ?? '1', 1, MOST_GAMES)
  const find = FINDS.find((each) => each === flags.find?.toLowerCase())
  if (flags.find !== undefined && !find) throw unknownName('--find', 'kind', flags.find, FINDS)
  if (find && flags.game !== undefined) throw new InputError('--find: it picks the game, so leave out --game.')
  if (!find && flags.games !== undefined && settings.words === undefined)
    throw new InputError('--games: it goes with --find. For one game by its number, use --game.')
  const outputs = resultOutputs(terminal, out)
  const session = await openSession(study, { ...settings, ...terminal.listeners }, host)
  outputs.spareInputs()
  const { game: first, warnings: onPlayers } = await showing(session, 'replay', asked, flags)
  const games = session.study.games ?? SEARCHED
  const number = find ? await findGameNumber(session, { ...first, find, games }) : asked
  if (number === 0)
    throw new RunError(
      `--find ${find}: there is no such game among the first ${count(games)}. More --games may have one.`,
    )
  const game = { ...first, number }
  const [{ seatLabels, options }] = game.variants
  const viewer = flags.seat === undefined ? undefined : parseCount('--seat', flags.seat, 1, seatLabels.length) - 1
  const { story, error } = await session.progress.during(`Playing game ${count(number)}`, () =>
    tell(session, game, { pictures: outputs.has('html'), viewer }),
  )
  if (!story) throw error
  const { bots, outcome } = story
  const lines = story.lines.map(printable)
  const title = `${session.info.title}: game ${number} of seed ${session.study.seed}${find ? `, ${FOUND[find]} of ${count(games)}` : ''}${viewer === undefined ? '' : `, as ${seatLabels[viewer]} saw it`}`
  const subtitle =
    new Set(bots).size === 1
      ? `Every seat plays ${bots[0]}.`
      : `${bots.map((bot, seat) => `${seatLabels[seat]} plays ${bot}`).join(', ')}.`
  const { notSimulated, warnings } = await notesOn(session, game.variants, true, onPlayers)
  const cautions = { notSimulated, warnings }
  const document: Document = {
    title,
    subtitle,
    blocks: [...cautionBlocks(cautions), { kind: 'pre', text: lines.join('\n') }],
  }
  const json = {
    format: FORMAT,
    command: 'replay',
    game: session.info.name,
    seed: session.study.seed,
    ...cautions,
    replay: { number, options, bots, ...outcome, lines: story.lines },
  }
  if (flags.json === undefined) terminal.print(document)
  else terminal.write(jsonText(json))
  if (error) throw error
  const written = await outputs.write((format) => {
    if (format === 'html') return replayPage(title, subtitle, story, cautionsOf(cautions))
    if (format === 'csv')
      return signed((signature) =>
        csvText([
          ['line', 'text'],
          ...cautionsOf(cautions).map(({ label, text }) => [label, printable(text)]),
          ...lines.map((line, index) => [index + 1, line.trim()]),
          ['Note', signature],
        ]),
      )
    return format === 'json' ? jsonText(json) : renderDocument(document, format)
  })
  return written ? EXIT.done : EXIT.failed
}
