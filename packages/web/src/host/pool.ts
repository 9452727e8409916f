import { type Heartbeat, newHeartbeat, STARTED } from '@townsim/sim/play/heartbeat'
import {
  type Input,
  modulesOf,
  type Output,
  type Reply,
  type TaskName,
  type TaskRunner,
  unwrap,
} from '@townsim/sim/play/tasks'
import { usualPatience, watch } from '@townsim/sim/play/watchdog'
import { RunError } from '@townsim/sim/text/errors'
import type { Order, Report } from '../worker/messages.ts'

/** Built-in code sends no heartbeat, and so has these seconds more for a whole task. */
const BUILT_IN_GRACE = 60
const STOPPED = 'The run has been stopped.'

interface Job {
  readonly order: Order
  readonly heartbeat: Heartbeat
  readonly runner: TaskRunner
  settle(reply: Reply<TaskName>): void
}

/** Workers that all run one script. They are kept from one question to the next, since a new one plays slowly at first. */
export class WorkerPool {
  private readonly idle: Worker[] = []
  private readonly busy = new Map<Worker, (problem: string) => void>()
  private waiting: Job[] = []

  constructor(
    private readonly url: string,
    readonly threads: number,
  ) {}

  /** Starts its workers, so that they load while other things are done. */
  warm(): this {
    while (this.idle.length + this.busy.size < this.threads) this.idle.push(this.newWorker())
    return this
  }

  /** A runner for one question. Closing it drops those of its tasks that have not begun. */
  runner(): TaskRunner {
    let isClosed = false
    const runner: TaskRunner = {
      threads: this.threads,
      run: async <Name extends TaskName>(
        name: Name,
        input: Input<Name>,
        { heartbeat = newHeartbeat() } = {},
      ): Promise<Output<Name>> => {
        if (isClosed) throw new RunError(STOPPED)
        const reply = await new Promise<Reply<TaskName>>((settle) => {
          this.waiting.push({ order: { name, input } as Order, heartbeat, runner, settle })
          this.dispatch()
        })
        return unwrap(reply as Reply<Name>)
      },
      close: async () => {
        isClosed = true
        for (const job of this.waiting) if (job.runner === runner) job.settle({ problem: STOPPED, isInput: false })
        this.waiting = this.waiting.filter((job) => job.runner !== runner)
      },
    }
    return runner
  }

  close(): void {
    for (const job of this.waiting.splice(0)) job.settle({ problem: STOPPED, isInput: false })
    for (const end of [...this.busy.values()]) end(STOPPED)
    for (const worker of this.idle.splice(0)) worker.terminate()
  }

  /** A worker that fails while idle is dropped, and the next task meets the failure in a new one. */
  private newWorker(): Worker {
    const worker = new Worker(this.url)
    worker.onerror = (event) => {
      event.preventDefault()
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1)
      this.busy.get(worker)?.(`A worker died: ${event.message || 'it could not be started'}`)
      worker.terminate()
    }
    return worker
  }

  private dispatch(): void {
    while (this.waiting.length > 0 && this.busy.size < this.threads)
      this.perform(this.waiting.shift() as Job, this.idle.pop() ?? this.newWorker())
  }

  private perform({ order, heartbeat, settle }: Job, worker: Worker): void {
    const [module] = modulesOf(order.input)
    const patience = usualPatience(order.input) + (module ? 0 : BUILT_IN_GRACE)
    const finish = (reply: Reply<TaskName>): void => {
      clearInterval(watchdog)
      this.busy.delete(worker)
      settle(reply)
      this.dispatch()
    }
    const end = (problem: string): void => {
      worker.terminate()
      finish({ problem, isInput: false })
    }
    const cure = module ? ' Look for a loop with no end; the command line says in which game it is.' : ''
    const watchdog = watch(heartbeat, patience, () =>
      end(`${module?.name ?? 'A worker'} did not answer within ${patience} s, and was stopped.${cure}`),
    )
    heartbeat[STARTED] = 1
    this.busy.set(worker, end)
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      heartbeat.set(data.heartbeat)
      heartbeat[STARTED] = 1
      if (!data.reply) return
      this.idle.push(worker)
      finish(data.reply)
    }
    worker.postMessage(order)
  }
}
