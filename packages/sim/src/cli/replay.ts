import { MOST_GAMES } from '../plan/budget.ts'
import { showing, replay as tell } from '../questions/replay.ts'
import { cautionBlocks, cautionsOf } from '../report/cautions.ts'
import { renderDocument } from '../report/render.ts'
import { replayPage } from '../report/replay-page.ts'
import type { Host } from '../run/host.ts'
import { notesOn } from '../run/notes.ts'
import { openSession } from '../run/session.ts'
import type { Document } from '../schema/document.ts'
import { FORMAT } from '../schema/version.ts'
import { csvText } from '../sheets/csv.ts'
import { jsonText } from '../text/json.ts'
import { parseCount } from '../text/values.ts'
import { printable } from '../text/words.ts'
import { resultOutputs } from './output.ts'
import type { Request } from './request.ts'
import { EXIT, type Terminal } from './terminal.ts'

export async function replay(
  { study, settings, flags, out }: Request,
  terminal: Terminal,
  host: Host,
): Promise<number> {
  const number = parseCount('--game', flags.game ?? '1', 1, MOST_GAMES)
  const outputs = resultOutputs(terminal, out)
  const session = await openSession(study, { ...settings, onNotice: (text) => terminal.warn(text) }, host)
  const { game, warnings: onPlayers } = await showing(session, 'replay', number, flags)
  outputs.spareInputs()
  const [{ seatLabels, options }] = game.variants
  const viewer = flags.seat === undefined ? undefined : parseCount('--seat', flags.seat, 1, seatLabels.length) - 1
  const { story, error } = await tell(session, game, { pictures: outputs.has('html'), viewer })
  if (!story) throw error
  const { bots, outcome } = story
  const lines = story.lines.map(printable)
  const title = `${session.info.title}: game ${number} of seed ${session.study.seed}${viewer === undefined ? '' : `, as ${seatLabels[viewer]} saw it`}`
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
      return csvText([
        ['line', 'text'],
        ...cautionsOf(cautions).map(({ label, text }) => [label, printable(text)]),
        ...lines.map((line, index) => [index + 1, line.trim()]),
      ])
    return format === 'json' ? jsonText(json) : renderDocument(document, format)
  })
  return written ? EXIT.done : EXIT.failed
}
