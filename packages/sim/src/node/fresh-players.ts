import type * as Babel from '@babel/core'
import { AGAIN } from '../kit/bots.ts'

type Node = Babel.types.Node

/** Without `as`, `satisfies` or brackets around it. */
function bare(node: Node): Node {
  const isWrapper = /^(TS\w+|Parenthesized)Expression$/.test(node.type) && 'expression' in node
  return isWrapper ? bare(node.expression as Node) : node
}

/** Whether it is a `new` or a call, or an object that holds one and is not itself a player. */
function makesSomething(wrapped: Node): boolean {
  const node = bare(wrapped)
  if (node.type !== 'ObjectExpression') return node.type === 'NewExpression' || node.type === 'CallExpression'
  const isPlayer = node.properties.some((each) => 'key' in each && 'name' in each.key && each.key.name === 'choose')
  return !isPlayer && node.properties.some((each) => 'value' in each && makesSomething(each.value))
}

/**
 * A Babel plugin. Beside `export default new Bot(3)` or `export const bots = { mine: makeBot() }`, it exports a function
 * that evaluates the same expression again. Copying the player would miss its closures and private fields.
 */
export function freshPlayers({ types, template }: typeof Babel): Babel.PluginObj {
  function visit(program: Babel.NodePath<Babel.types.Program>): void {
    // A name that is used elsewhere may have been changed since it was made.
    const madeBy = (node: Node): Node => {
      const inner = bare(node)
      const binding = types.isIdentifier(inner) ? program.scope.getBinding(inner.name) : undefined
      const declarator = binding?.constant && binding.references === 1 ? binding.path.node : undefined
      return (types.isVariableDeclarator(declarator) && declarator.init) || node
    }
    const exported = program.node.body.flatMap((statement): [string, Node][] => {
      if (types.isExportDefaultDeclaration(statement)) return [['default', madeBy(statement.declaration)]]
      if (!types.isExportNamedDeclaration(statement) || !types.isVariableDeclaration(statement.declaration)) return []
      const bots = statement.declaration.declarations.find(({ id }) => types.isIdentifier(id, { name: 'bots' }))?.init
      return bots ? [['bots', bots]] : []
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
