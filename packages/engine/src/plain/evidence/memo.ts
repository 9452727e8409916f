import type { Values } from './step.ts'

/** Answers that rest on more nodes than this are seldom asked for twice, unless straight away. */
const MOST_READS = 8
const MOST_ANSWERS = 10_000

/** It asks for a node's value, or gives the answer. */
type Branch = { readonly node: number; readonly byValue: Map<unknown, Branch> } | boolean

/** Remembers a test of a world, as a decision tree over the nodes that the test read. */
export class Memo {
  private root: Branch | undefined
  private answers = 0
  private last: { reads: number[]; values: unknown[]; answer: boolean } | null = null

  /** The answer, from memory if it can be. Either way, the nodes that it rests on are added to `reads`. */
  answer(values: Values, reads: number[], test: (reads: number[]) => boolean): boolean {
    const from = reads.length
    let branch = this.root
    for (; typeof branch === 'object'; branch = branch.byValue.get(values[branch.node])) reads.push(branch.node)
    if (branch !== undefined) return branch
    while (reads.length > from) reads.pop()
    let { last } = this
    if (last === null || last.reads.some((node, at) => values[node] !== last?.values[at])) {
      const read: number[] = []
      const answer = test(read)
      this.last = last = { reads: read, values: read.map((node) => values[node]), answer }
      if (read.length <= MOST_READS && this.answers++ < MOST_ANSWERS) this.root = this.grown(this.root, last, 0)
    }
    for (const node of last.reads) reads.push(node)
    return last.answer
  }

  private grown(branch: Branch | undefined, found: NonNullable<Memo['last']>, depth: number): Branch {
    if (depth === found.reads.length) return found.answer
    const fork = typeof branch === 'object' ? branch : { node: found.reads[depth], byValue: new Map() }
    fork.byValue.set(found.values[depth], this.grown(fork.byValue.get(found.values[depth]), found, depth + 1))
    return fork
  }
}
