import { createInterface } from 'node:readline'
import { newHeartbeat } from '../play/heartbeat.ts'
import type { Prompt } from '../play/story.ts'
import { showing } from '../questions/replay.ts'
import { MOST_GAMES, Session } from '../run/session.ts'
import { parseCount } from '../text/values.ts'
import { printable, printableLines } from '../text/words.ts'
import { EXIT } from './output.ts'
import type { Request } from './request.ts'

function say(text: string): void {
  process.stdout.write(`${text}\n`)
}

function menu({ choices }: Prompt): string {
  const items = choices.map(({ name }, index) => `${String(index + 1).padStart(3)}) ${printable(name)}`)
  const width = 2 + Math.max(...items.map((item) => item.length))
  const across = Math.max(1, Math.floor((process.stdout.columns || 100) / width))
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

export function play({ study, settings, flags }: Request): Promise<number> {
  const number = parseCount('--game', flags.game ?? '1', 1, MOST_GAMES)
  // One thread, because the game lives in it between turns.
  return Session.with(study, { ...settings, workers: 1 }, async (session) => {
    const game = await showing(session, 'play', number)
    const { seatLabels } = game.variants[0]
    const seat = parseCount('--seat', flags.seat ?? '1', 1, seatLabels.length) - 1
    const heartbeat = newHeartbeat()
    const input = createInterface({ input: process.stdin, terminal: false })
    const answers = input[Symbol.asyncIterator]()
    say(
      printable(
        `${session.info.title}, game ${number} of seed ${session.seed}. You are ${seatLabels[seat]}. Type a number or a name to choose, or quit.`,
      ),
    )
    try {
      for (let action: number | undefined; ; ) {
        const prompt: Prompt = await session.threads.run('takeTurn', { ...game, seat, action }, true, heartbeat)
        for (const line of prompt.lines) say(printable(line))
        if (prompt.choices.length === 0) return EXIT.done
        process.stdout.write(`\n${prompt.position ? `${printableLines(prompt.position)}\n` : ''}${menu(prompt)}`)
        for (action = undefined; action === undefined; ) {
          process.stdout.write('> ')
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
  })
}
