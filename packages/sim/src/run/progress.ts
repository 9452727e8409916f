import type { TaskName } from '../play/tasks.ts'
import type { Phase, SessionSettings } from '../study/study.ts'

/** The tasks that are a phase in themselves, wherever a session calls them. */
export const TASK_PHASES: Partial<Record<TaskName, string>> = {
  settleDrafts: 'Checking the rules',
  rehearse: 'Trying a few games first',
}

/** What is known of a phase before it begins. */
export type PhaseSize = Partial<Pick<Phase, 'kind' | 'total' | 'cost'>>

/** Tells of the games that a phase has played, and of those that it will have played in all. */
export type Report = (done: number, total: number) => void

/** A phase that is known to be coming, and so counts in the estimate of how long the run will take. */
export interface PlannedPhase {
  run<T>(work: (report: Report) => Promise<T>): Promise<T>
  /** It will not be needed after all, or is over. */
  drop(): void
}

/** Keeps the phases of a run, by name, for whoever is listening. Nothing here has any effect on a result. */
export class Progress {
  /** Those in hand, in the order in which they began. */
  private readonly running: Phase[] = []

  constructor(private readonly listener: Pick<SessionSettings, 'onPhase' | 'onProgress'>) {}

  /** Does some work under a name, in a designer's words. Phases may nest or overlap: the latest is the one shown. */
  during<T>(name: string, work: (report: Report) => Promise<T>, size?: PhaseSize): Promise<T> {
    return this.plan(name, size).run(work)
  }

  /** Does some work. Meanwhile the time left allows for later steps that are as long as so many trainings. */
  before<T>(trainings: number, work: () => Promise<T>): Promise<T> {
    const later = Array.from({ length: trainings }, () => this.plan('Later steps', { kind: 'training' }))
    return work().finally(() => {
      for (const step of later) step.drop()
    })
  }

  plan(name: string, { kind = name, total = 0, cost = 0 }: PhaseSize = {}): PlannedPhase {
    const { running, listener } = this
    const phase: Phase = { name, kind, total, cost, done: 0, state: 'planned' }
    const change = (changes: Partial<Phase>): void => {
      Object.assign(phase, changes)
      listener.onPhase?.(phase)
    }
    const report: Report = (done, total) => {
      change({ done, total, state: 'playing' })
      if (running.findLast((each) => each.total > 0) === phase) listener.onProgress?.(done, total, name)
    }
    change({})
    return {
      async run(work) {
        running.push(phase)
        change({ state: 'begun' })
        try {
          return await work(report)
        } finally {
          running.splice(running.indexOf(phase), 1)
          change({ state: 'over' })
        }
      },
      drop: () => change({ state: 'over' }),
    }
  }
}
