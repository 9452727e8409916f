import type { CheckedRules } from '../play/check-rules.ts'
import { sweptSketches } from '../questions/sweep.ts'
import { cautionBlocks } from '../report/cautions.ts'
import type { Host } from '../run/host.ts'
import { notesOn } from '../run/notes.ts'
import { openSession } from '../run/session.ts'
import type { Block } from '../schema/document.ts'
import { FORMAT } from '../schema/version.ts'
import { jsonText } from '../text/json.ts'
import { counted, printable, printableLines } from '../text/words.ts'
import type { Request } from './request.ts'
import { EXIT, type Terminal } from './terminal.ts'

const GAMES = 20
const MOST_MOVES_SHOWN = 40
const LABELS = { fault: 'Fault', doubt: 'Likely fault', remark: 'Remark' }

function faultBlocks({ weight, problem, shown }: CheckedRules['faults'][number], variant: string): Block[] {
  const [what, ...frames] = problem.split('\n')
  const moves = shown?.moves.map((move, index) => `${String(index + 1).padStart(4)}. ${printable(move)}`) ?? []
  const skipped = moves.length - MOST_MOVES_SHOWN
  const last =
    skipped > 0 ? [`      ${counted(skipped, 'moves')}, which --json lists; then`, ...moves.slice(skipped)] : moves
  const when =
    moves.length > 0
      ? ` It shows after ${counted(moves.length, 'moves')}, the fewest found:`
      : ' It shows before the first move.'
  const lines = [...last, ...frames.map(printableLines)]
  return [
    {
      kind: 'text',
      text: `${LABELS[weight]}${variant}: ${what.replace(/(?<![.?])$/, '.')}${shown && weight !== 'remark' ? when : ''}`,
    },
    ...(lines.length > 0 && weight !== 'remark' ? [{ kind: 'pre', text: lines.join('\n') } as const] : []),
  ]
}

export async function check({ study, settings, flags }: Request, terminal: Terminal, host: Host): Promise<number> {
  const session = await openSession(study, settings, host)
  const variants = await session.variants.all(sweptSketches(session))
  const games = session.study.games ?? GAMES
  const checked = await Promise.all(
    variants.map(async ({ label, options }) => ({ label, ...(await session.call('checkRules', { options, games })) })),
  )
  const faults = checked.flatMap(({ label, faults }) => faults.map((fault) => ({ variant: label, ...fault })))
  const grave = faults.filter(({ weight }) => weight !== 'remark').length
  const { notSimulated } = await notesOn(session, variants, true)
  const { name, title } = session.info
  const each = variants.length > 1 ? ` in each of ${counted(variants.length, 'variants')}` : ''
  const sound = `No fault was found in ${counted(games, 'random games')}${each}. That does not show that these are the rules you meant: read a game with townsim replay.`
  if (flags.json !== undefined)
    terminal.write(
      jsonText({ format: FORMAT, command: 'check', game: name, passed: grave === 0, notSimulated, faults }),
    )
  else
    terminal.print({
      title: `${title}: check`,
      subtitle: grave > 0 ? `${counted(grave, 'faults')}.` : 'Passed.',
      blocks: [
        ...cautionBlocks({ notSimulated }),
        ...faults.flatMap((fault) => faultBlocks(fault, variants.length > 1 ? `, with ${fault.variant}` : '')),
        ...(grave > 0 ? [] : [{ kind: 'text', text: sound } as const]),
      ],
    })
  return grave > 0 ? EXIT.failed : EXIT.done
}
