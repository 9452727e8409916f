/** A game's or a bot's options, by name. */
export type Options = Readonly<Record<string, unknown>>

interface Declared<Value> {
  readonly default: Value
  readonly help: string
  /**
   * A `dial` (the default) is a number to tune, a `ruling` settles what the rules leave open, a `model` number
   * describes the world, an `assumption` changes no play, a `limit` cuts a game short, and a `sheet` is a file.
   */
  readonly kind?: 'dial' | 'ruling' | 'model' | 'assumption' | 'limit' | 'sheet'
  /** For a ruling, the readings to compare. Left out, they are all the choices. */
  readonly compare?: readonly Value[]
  /** The settings without which this option means nothing. */
  readonly needs?: Readonly<Record<string, string | number | boolean>>
  /** One option for each seat, with the seat's number in place of `.N.`. Those that are not given are left out. */
  readonly perSeat?: boolean
}

interface Bounds {
  readonly min: number
  readonly max: number
  readonly unit?: string
}

/**
 * One option, as plain data. A `duration` is in seconds; a `list` holds whole numbers; a `module`
 * is a house rule with any of these hooks.
 */
export type Declaration =
  | (Declared<number> & Bounds & { readonly type: 'integer' | 'number' | 'duration' })
  | (Declared<string> & { readonly type: 'choice'; readonly choices: readonly string[] })
  | (Declared<boolean> & { readonly type: 'boolean' })
  | (Declared<readonly number[]> & Bounds & { readonly type: 'list' })
  | (Declared<unknown> & { readonly type: 'sheet' })
  | (Declared<'none'> & { readonly type: 'module'; readonly hooks: readonly string[] })

export type Declarations = Readonly<Record<string, Declaration>>

type ValueOf<D> = D extends { choices: readonly (infer Choice)[] }
  ? Choice
  : D extends { type: 'boolean' }
    ? boolean
    : D extends { type: 'list' }
      ? readonly number[]
      : D extends { type: 'sheet'; default: infer Sheet }
        ? Sheet
        : D extends { type: 'module' }
          ? string | object
          : number

/** The names of the options that are declared once for all seats. */
type PerSeat<D> = { [Key in keyof D]: D[Key] extends { perSeat: true } ? Key : never }[keyof D]
type Numbered<Key> = Key extends `${infer Before}.N.${infer After}` ? `${Before}.${number}.${After}` : never

export type OptionsOf<D> = { readonly [Key in Exclude<keyof D, PerSeat<D>>]: ValueOf<D[Key]> } & {
  readonly [Key in PerSeat<D> as Numbered<Key>]: ValueOf<D[Key]> | undefined
}

/** A setting that cannot be played. The message says what is allowed. */
export class OptionError extends Error {
  override readonly name = 'OptionError'
  constructor(
    readonly option: string,
    problem: string,
  ) {
    super(`${option}: ${problem}`)
  }
}

export function durationText(seconds: number): string {
  return seconds >= 60 && seconds % 30 === 0 ? `${seconds / 60}min` : `${seconds}s`
}

/** What an option accepts, in words. */
export function allowed(declared: Declaration): string {
  switch (declared.type) {
    case 'integer':
      return `a whole number from ${declared.min} to ${declared.max}`
    case 'number':
      return `a number from ${declared.min} to ${declared.max}${declared.unit ? ` (${declared.unit})` : ''}`
    case 'duration':
      return `a time from ${durationText(declared.min)} to ${durationText(declared.max)}`
    case 'choice':
      return `one of ${declared.choices.join(', ')}`
    case 'boolean':
      return 'true or false'
    case 'list':
      return `whole numbers from ${declared.min} to ${declared.max}, with spaces between them`
    case 'sheet':
      return 'a file'
    case 'module':
      return 'none, or a file'
  }
}

export function isWhole(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
}

export function accepts(declared: Declaration, value: unknown): boolean {
  switch (declared.type) {
    case 'integer':
      return isWhole(value, declared.min, declared.max)
    case 'number':
    case 'duration':
      return typeof value === 'number' && value >= declared.min && value <= declared.max
    case 'choice':
      return typeof value === 'string' && declared.choices.includes(value)
    case 'boolean':
      return typeof value === 'boolean'
    case 'list':
      return Array.isArray(value) && value.every((item) => isWhole(item, declared.min, declared.max))
    case 'sheet':
      return typeof value === 'object' && value !== null
    case 'module':
      return value === 'none' || (typeof value === 'object' && value !== null)
  }
}

const SEAT_NUMBER = /\.([1-9]\d*)\./

/** The name under which an option is declared, if it is: `seat.N.coins` for `seat.2.coins`. */
export function declaredName(declarations: Declarations, key: string): string | undefined {
  const find = (name: string, perSeat: boolean): string | undefined =>
    Object.hasOwn(declarations, name) && Boolean(declarations[name].perSeat) === perSeat ? name : undefined
  return find(key, false) ?? (SEAT_NUMBER.test(key) ? find(key.replace(SEAT_NUMBER, '.N.'), true) : undefined)
}

/** Those of these options that the game declares, in its order. A sheet's single figures are not among them. */
export function declaredAmong(declarations: Declarations, options: Options): [key: string, declared: Declaration][] {
  const keys = Object.keys(options).sort()
  return Object.entries(declarations).flatMap(([name, declared]) =>
    keys.filter((key) => declaredName(declarations, key) === name).map((key): [string, Declaration] => [key, declared]),
  )
}

/** Refuses an option for a seat that is not at the table. */
export function checkSeats(options: object, players: number): void {
  const stray = Object.keys(options).find((key) => key.startsWith('seat.') && Number(key.split('.')[1]) > players)
  if (stray) throw new OptionError(stray, `there is no such seat; number it from 1 to players, which is ${players}`)
}

/** A message about the first option whose declaration is incomplete, if there is one. */
export function problemWithDeclarations(declarations: Declarations = {}): string | undefined {
  const isSound = (declared: Declaration): boolean =>
    (declared?.type === 'choice' ? Array.isArray(declared.choices) : declared && allowed(declared) !== undefined) &&
    accepts(declared, declared.default)
  const key = Object.keys(declarations).find((each) => !isSound(declarations[each]))
  return key && `option ${key} needs a type, its limits (min and max, or choices) and a default within them`
}

export function withDefaults(declarations: Declarations, given: object): Options {
  const options = Object.fromEntries(
    Object.entries(declarations).flatMap(([key, declared]) => (declared.perSeat ? [] : [[key, declared.default]])),
  )
  for (const [key, value] of Object.entries(given)) {
    const name = declaredName(declarations, key)
    if (name === undefined) {
      throw new OptionError(key, `no such option; the options are ${Object.keys(declarations).join(', ') || 'none'}`)
    }
    if (!accepts(declarations[name], value)) {
      throw new OptionError(key, `found ${JSON.stringify(value)}; it must be ${allowed(declarations[name])}`)
    }
    options[key] = value
  }
  return options
}
