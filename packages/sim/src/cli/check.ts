import { STAGES } from '@townsim/engine/check/faults'
import { modulesIn, type Variant } from '../plan/plan.ts'
import type { CheckedRules } from '../play/check-rules.ts'
import type { Input } from '../play/tasks.ts'
import { sweptSpecs } from '../questions/sweep/question.ts'
import { cautionBlocks } from '../report/cautions.ts'
import type { Host } from '../run/host.ts'
import { notesOn } from '../run/notes.ts'
import { QUICK_SEARCH } from '../run/search-trial.ts'
import { openSession, type Session } from '../run/session.ts'
import { sideBySide } from '../run/side-by-side.ts'
import type { Block } from '../schema/document.ts'
import { FORMAT } from '../schema/version.ts'
import { RunError } from '../text/errors.ts'
import { jsonText } from '../text/json.ts'
import { counted, printable, printableLines } from '../text/words.ts'
import type { Request } from './request.ts'
import { EXIT, type Terminal } from './terminal.ts'

const GAMES = 20
const MOST_MOVES_SHOWN = 40
const LABELS = { fault: 'Fault', doubt: 'Likely fault', remark: 'Remark' }
const SUBJECTS = { play: 'random games', copies: 'copies of a position', knowledge: 'what each seat can see' }

type Faults = CheckedRules['faults']
type Found = Faults[number] & { readonly variant?: string }

function faultBlocks({ weight, problem, shown }: Found, variant: string): Block[] {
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

/** What would stop a run is a fault like any other. */
function asFault(error: unknown): Faults {
  if (!(error instanceof RunError)) throw error
  return [{ weight: 'fault', problem: error.message }]
}

/** The tests of the rules and then, if they pass, the rehearsal that any run begins with. Each is told as it ends. */
async function faultsOf(session: Session, variant: Variant, games: number, which: string): Promise<Faults> {
  const { game, host, progress, settings } = session
  const tell = (step: string, faults: Faults): void => {
    const found = faults.map(({ weight, problem }) => `\n  ${LABELS[weight]}: ${problem.split(/\n|(?<=\.) /)[0]}`)
    settings.onNotice?.(`${step}${which}:${found.join('') || ' no fault.'}`)
  }
  const faults: Faults = []
  let played: CheckedRules['played'] = []
  for (const stage of STAGES) {
    if (!played) break
    const input: Input<'checkRules'> = { game, options: variant.options, games, stage, played }
    const step = `Checking ${SUBJECTS[stage]}`
    const checked = await progress.during(step + which, () => host.taskRunner.run('checkRules', input, { large: true }))
    tell(step, checked.faults)
    faults.push(...checked.faults)
    played = checked.played
  }
  if (faults.some(({ weight }) => weight !== 'remark') || modulesIn(game, []).length === 0) return faults
  const { seed, rotate } = session.study
  const variants = await session.variants.reseated([variant], [await session.bot(QUICK_SEARCH)])
  const rehearsed = await session.call('rehearse', { seed, rotate, variants, games }).then(() => [], asFault)
  tell('Checking that a game can be searched and replayed', rehearsed)
  return [...rehearsed, ...faults]
}

async function examine(session: Session, games: number): Promise<{ variants: Variant[]; faults: Found[] }> {
  let variants: Variant[]
  try {
    variants = await session.variants.all(sweptSpecs(session))
  } catch (error) {
    return { variants: [], faults: asFault(error) }
  }
  const jobs = variants.map(
    (variant) => () => faultsOf(session, variant, games, variants.length > 1 ? `, with ${variant.label}` : ''),
  )
  const found = await sideBySide(jobs, () => session.host.taskRunner.threads)
  return {
    variants,
    faults: variants.flatMap(({ label }, at) => found[at].map((fault) => ({ variant: label, ...fault }))),
  }
}

export async function check({ study, settings, flags }: Request, terminal: Terminal, host: Host): Promise<number> {
  const session = await openSession(study, { ...settings, ...terminal.listeners }, host)
  const games = session.study.games ?? GAMES
  const { variants, faults } = await examine(session, games)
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
