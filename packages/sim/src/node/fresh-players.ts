import { AGAIN } from '../kit/bots.ts'

/** As much of Babel's syntax tree as is used here. jiti brings Babel, and none of its types. */
export interface Syntax {
  readonly type: string
  readonly name?: string
  readonly id?: Syntax
  readonly init?: Syntax | null
  readonly value?: Syntax
  readonly expression?: Syntax
  readonly declaration?: Syntax | null
  readonly declarations?: readonly Syntax[]
  readonly properties?: readonly Syntax[]
  readonly expressions?: readonly Syntax[]
  readonly callee?: Syntax
  readonly arguments?: readonly Syntax[]
  readonly object?: Syntax
  readonly property?: Syntax
  readonly computed?: boolean
}

interface Program {
  readonly node: { readonly body: readonly Syntax[] }
  readonly scope: {
    getBinding(name: string): { references: number; constant: boolean; path: { node: Syntax } } | undefined
  }
  pushContainer(key: 'body', node: Syntax): void
}

export interface Babel {
  readonly types: { cloneNode(node: Syntax): Syntax; traverseFast(node: Syntax, visit: (part: Syntax) => void): void }
  template: Record<'statement' | 'expression', (code: string) => (parts: Record<string, Syntax>) => Syntax>
}

/** Without `as`, `satisfies` or brackets around it. */
function bare(node: Syntax): Syntax {
  return /^(TS\w+|Parenthesized)Expression$/.test(node.type) && node.expression ? bare(node.expression) : node
}

/** Whether it is a `new` or a call, or an object that holds one and is not itself a player. */
function makesSomething(node: Syntax | undefined): boolean {
  const { type, properties = [] } = node ? bare(node) : { type: '' }
  const isPlayer = properties.some((property) => (property as { key?: Syntax }).key?.name === 'choose')
  return /^(New|Call)Expression$/.test(type) || (!isPlayer && properties.some(({ value }) => makesSomething(value)))
}

/**
 * A Babel plugin. Beside `export default new Bot(3)` or `export const bots = { mine: makeBot() }`, it exports a function
 * that works the same expression out again, which is the only sure way to a fresh player of any make.
 */
export function freshPlayers({ types, template }: Babel): object {
  function visit(program: Program): void {
    // A name that is used elsewhere may have been changed since it was made.
    const madeBy = (node: Syntax): Syntax => {
      const binding = bare(node).type === 'Identifier' ? program.scope.getBinding(bare(node).name ?? '') : undefined
      return (binding?.constant && binding.references === 1 && binding.path.node.init) || node
    }
    const exported = program.node.body.flatMap(({ type, declaration }): [string, Syntax][] => {
      if (type === 'ExportDefaultDeclaration' && declaration) return [['default', madeBy(declaration)]]
      const bots = declaration?.declarations?.find(({ id }) => id?.name === 'bots')?.init
      return type === 'ExportNamedDeclaration' && bots ? [['bots', bots]] : []
    })
    const made = exported.filter(([, node]) => {
      let waits = false
      types.traverseFast(node, ({ type }) => {
        waits ||= type === 'AwaitExpression'
      })
      return makesSomething(node) && !waits
    })
    if (made.length === 0) return
    const fields = made.map(([name]) => `${name}: () => %%${name}Again%%`)
    const parts = made.map(([name, node]) => [`${name}Again`, types.cloneNode(node)])
    program.pushContainer(
      'body',
      template.statement(`export const ${AGAIN} = { ${fields.join(', ')} }`)(Object.fromEntries(parts)),
    )
  }
  return { visitor: { Program: visit } }
}
