/** So many dice of so many sides, plus a number. */
export interface Amount {
  readonly dice: number
  readonly sides: number
  readonly plus: number
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')

const AMOUNT = `\\d{0,3}d\\d{1,3}(?: ?\\+ ?\\d{1,3})?|\\d{1,3}|an?|${NUMBER_WORDS.join('|')}`

export function exactly(plus: number): Amount {
  return { dice: 0, sides: 0, plus }
}

/** `2`, `two`, `a`, `d6` or `2d3+1`, in lower case. */
export function readAmount(text: string): Amount | undefined {
  if (!new RegExp(`^(?:${AMOUNT})$`).test(text)) return undefined
  const [, dice, sides, plus = '0'] = /^(\d*)d(\d+)(?:\D+(\d+))?$/.exec(text) ?? []
  if (sides !== undefined)
    return Number(sides) > 0 ? { dice: Number(dice || 1), sides: Number(sides), plus: Number(plus) } : undefined
  return exactly(/^\d/.test(text) ? Number(text) : /^an?$/.test(text) ? 1 : NUMBER_WORDS.indexOf(text))
}

export function amountText({ dice, sides, plus }: Amount): string {
  return sides === 0 ? String(plus) : `${dice}d${sides}${plus > 0 ? `+${plus}` : ''}`
}

export function meanOf({ dice, sides, plus }: Amount): number {
  return plus + (dice * (sides + 1)) / 2
}
