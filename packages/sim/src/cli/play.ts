import { createInterface } from 'node:readline'
import { MOST_GAMES } from '../plan/budget.ts'
import { newHeartbeat } from '../play/heartbeat.ts'
import type { Prompt } from '../play/story.ts'
import { showing } from '../questions/replay.ts'
import { cautionsOf } from '../report/cautions.ts'
import type { Host } from '../run/host.ts'
import { notesOn } from '../run/notes.ts'
import { openSession } from '../run/session.ts'
import { parseCount } from '../text/values.ts'
import { printable, printableLines } from '../text/words.ts'
import type { Request } from './request.ts'
import { EXIT, type Terminal } from './terminal.ts'

function menu({ choices }: Prompt, columns: number): string {
  const items = choices.map(({ name }, index) => `${String(index + 1).padStart(3)}) ${printable(name)}`)
  const width = 2 + Math.max(...items.map((item) => item.length))
  const across = Math.max(1, Math.floor(columns / width))
  return items
    .map((item, index) => ((index + 1) % across === 0 || index === items.length - 1 ? `${item}\n` : item.padEnd(width)))
    .join('')
}

/** The action that a number, a name, or a part of just one name picks. */
function picked({ choices }: Prompt, typed: string): number | undefined {
  if (/^\d+$/.test(typed)) return choices[Number(typed) - 1]?.action
  const exact = choices.filter(({ name }) => name.toLowerCase() === typed)
  const matching =
    exact.length > 0 ? exact : choices.filter(({ name }) => typed !== '' && name.toLowerCase().includes(typed))
  return matching.length === 1 ? matching[0].action : undefined
}

export async function play({ study, settings, flags }: Request, terminal: Terminal, host: Host): Promise<number> {
  const number = parseCount('--game', flags.game ?? '1', 1, MOST_GAMES)
  const say = (text: string): void => terminal.write(`${text}\n`)
  const { session, game, warnings } = await terminal.showingProgress(async () => {
    const opened = await openSession(study, { ...settings, ...terminal.listeners }, host)
    return { session: opened, ...(await showing(opened, 'play', number)) }
  })
  const { seatLabels } = game.variants[0]
  const seat = parseCount('--seat', flags.seat ?? '1', 1, seatLabels.length) - 1
  const heartbeat = newHeartbeat()
  const input = createInterface({ input: terminal.around.stdin, terminal: false })
  const answers = input[Symbol.asyncIterator]()
  say(
    printable(
      `${session.info.title}, game ${number} of seed ${session.study.seed}. You are ${seatLabels[seat]}. Type a number or a name to choose, or quit.`,
    ),
  )
  for (const { label, text } of cautionsOf(await notesOn(session, game.variants, true, warnings)))
    say(printable(`${label}: ${text}`))
  try {
    for (let action: number | undefined; ; ) {
      const prompt: Prompt = await host.taskRunner.run('takeTurn', { ...game, seat, action }, { heartbeat })
      for (const line of prompt.lines) say(printable(line))
      if (prompt.choices.length === 0) return EXIT.done
      terminal.write(
        `\n${prompt.position ? `${printableLines(prompt.position)}\n` : ''}${menu(prompt, terminal.around.stdout.columns || 100)}`,
      )
      for (action = undefined; action === undefined; ) {
        terminal.write('> ')
        const { value = 'quit' } = await answers.next()
        const typed = String(value).trim().toLowerCase()
        if (typed === 'quit' || typed === 'q') {
          say('You left the table.')
          return EXIT.done
        }
        action = picked(prompt, typed)
        if (action === undefined)
          say(`Type a number from 1 to ${prompt.choices.length}, a name from the list, or quit.`)
      }
    }
  } finally {
    input.close()
  }
}
