import type { Conclusion, EstimateTable, Findings, Result } from './result.ts'

/** What a question says: a conclusion, or a sentence that only informs. */
export type Finding = string | Conclusion

/** A question's answer as it gives it. */
export interface Answer {
  readonly findings: readonly Finding[]
  readonly tables: readonly EstimateTable[]
}

/** The same as a result holds it, with its findings as texts. */
export type Stored<A extends Answer> = Omit<A, keyof Answer> & Findings

export function conclusion(
  kind: string,
  status: Conclusion['status'],
  text: string,
  more: Partial<Conclusion> = {},
): Conclusion {
  return { kind, subject: null, status, text, ...more }
}

/** `kind` is that of the plain sentences. */
export function conclusionsIn(findings: readonly Finding[], kind: string): Conclusion[] {
  return findings.map((finding) => (typeof finding === 'string' ? conclusion(kind, 'info', finding) : finding))
}

export function stored<A extends Answer>(answer: A): Stored<A> {
  return { ...answer, tables: [...answer.tables], findings: conclusionsIn(answer.findings, '').map(({ text }) => text) }
}

export function isBadNews({ status }: Conclusion): boolean {
  return status === 'problem' || status === 'unknown'
}

export function failsCheck(found: Conclusion): boolean {
  return found.checked === true && isBadNews(found)
}

/** A question's answer is under the question's name. A run, a sweep and a partial result have none. */
export function answerOf<A extends Answer>(result: Result): Stored<A> | undefined {
  const answer: unknown = Object.entries(result).find(([key]) => key === result.command)?.[1]
  return answer as Stored<A> | undefined
}
