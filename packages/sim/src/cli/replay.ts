import { jsonText } from '../json.ts'
import { Lab, MOST_GAMES } from '../questions/lab.ts'
import { showing, replay as tell } from '../questions/replay.ts'
import type { Document } from '../report/document.ts'
import { FILE_FORMATS, renderDocument } from '../report/render.ts'
import { replayPage } from '../report/replay-page.ts'
import { csvText } from '../sheets/csv.ts'
import { parseCount } from '../study/values.ts'
import { FORMAT } from '../version.ts'
import { printable } from '../words.ts'
import { EXIT, Outputs, print } from './output.ts'
import type { Request } from './request.ts'

export function replay({ study, circumstances, flags, out }: Request): Promise<number> {
  const number = parseCount('--game', flags.game ?? '1', 1, MOST_GAMES)
  const outputs = new Outputs(out, FILE_FORMATS)
  return Lab.with(study, circumstances, async (lab) => {
    const game = await showing(lab, 'replay', number)
    outputs.spareInputs()
    const { story, error } = await tell(lab, game, outputs.has('html'))
    if (!story) throw error
    const { bots, outcome } = story
    const lines = story.lines.map(printable)
    const [{ seatLabels, options }] = game.variants
    const title = `${lab.info.title}: game ${number} of seed ${lab.seed}`
    const subtitle =
      new Set(bots).size === 1
        ? `Every seat plays ${bots[0]}.`
        : `${bots.map((bot, seat) => `${seatLabels[seat]} plays ${bot}`).join(', ')}.`
    const document: Document = { title, subtitle, blocks: [{ kind: 'pre', text: lines.join('\n') }] }
    const json = {
      format: FORMAT,
      command: 'replay',
      game: lab.info.name,
      seed: lab.seed,
      replay: { number, options, bots, ...outcome, lines: story.lines },
    }
    if (flags.json === undefined) print(document)
    else process.stdout.write(jsonText(json))
    if (error) throw error
    const written = await outputs.write((format) => {
      if (format === 'html') return replayPage(title, subtitle, story)
      if (format === 'csv') return csvText([['line', 'text'], ...lines.map((line, index) => [index + 1, line.trim()])])
      return format === 'json' ? jsonText(json) : renderDocument(document, format)
    })
    return written ? EXIT.done : EXIT.failed
  })
}
