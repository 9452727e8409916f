import type { Reply, Task, TaskName } from '@townsim/sim/play/tasks'

export type Order = Omit<Task, 'heartbeat'>

/** A worker sends its heartbeat as it goes, and with its reply. */
export interface Report {
  readonly heartbeat: readonly number[]
  readonly reply?: Reply<TaskName>
}
