import { KITS } from '@townsim/sim/games/registry'
import { GAME, type Heartbeat, newHeartbeat, PULSE } from '@townsim/sim/play/heartbeat'
import { Loader } from '@townsim/sim/play/loader'
import { modulesOf, perform } from '@townsim/sim/play/tasks'
import { messageOf } from '@townsim/sim/text/errors'
import { importCarried } from './carried.ts'
import type { Order, Report } from './messages.ts'

const BEAT_MS = 200

const report = (message: Report): void => postMessage(message)

/** A heartbeat that posts itself to the page when it is written to, since a busy worker runs no timers. */
function sentHeartbeat(): Heartbeat {
  const heartbeat = Array.from(newHeartbeat())
  const watched = Object.create(Array.prototype)
  let sentAt = performance.now()
  for (const place of [GAME, PULSE]) {
    let value = 0
    delete heartbeat[place]
    Object.defineProperty(watched, place, {
      get: () => value,
      set(next: number) {
        value = next
        if (performance.now() - sentAt < BEAT_MS) return
        sentAt = performance.now()
        report({ heartbeat: Array.from(heartbeat) })
      },
    })
  }
  return Object.setPrototypeOf(heartbeat, watched)
}

/** Performs the tasks that the page sends, one at a time. */
export function serve(): void {
  const loader = new Loader(KITS, importCarried)
  const sent = sentHeartbeat()
  addEventListener('message', async ({ data: order }: MessageEvent<Order>) => {
    const heartbeat = modulesOf(order.input).length > 0 ? sent.fill(0) : newHeartbeat()
    const reply = await perform({ ...order, heartbeat }, loader)
    try {
      report({ heartbeat: Array.from(heartbeat), reply })
    } catch (error) {
      report({
        heartbeat: [],
        reply: { problem: `A worker could not send its answer: ${messageOf(error)}`, isInput: false },
      })
    }
  })
}
