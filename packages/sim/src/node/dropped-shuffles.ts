import { DROPPED } from '@townsim/engine/plain/live-table'
import type { Babel, Syntax } from './fresh-players.ts'

interface Path {
  readonly node: Syntax
  readonly key: string | number
  readonly listKey?: string
  readonly parentPath: Path
  replaceWith(node: Syntax): void
}

function nameOf({ name, property }: Syntax): string | undefined {
  return name ?? property?.name
}

/** `shuffle` or `table.shuffle`, which can be read once more with no effect. */
function isPlainName({ type, object, computed }: Syntax): boolean {
  return type === 'Identifier' || (type === 'MemberExpression' && !computed && isPlainName(object as Syntax))
}

function isGivenToForEach({ listKey, parentPath }: Path): boolean {
  return listKey === 'arguments' && nameOf(parentPath.node.callee as Syntax) === 'forEach'
}

/** Whether nothing is done with an expression's value. */
function isDropped({ key, parentPath: parent }: Path): boolean {
  const { type, expressions = [] } = parent.node
  if (type === 'SequenceExpression') return key !== expressions.length - 1 || isDropped(parent)
  if (type === 'ArrowFunctionExpression') return isGivenToForEach(parent)
  if (type === 'LogicalExpression' || type === 'ConditionalExpression')
    return key !== 'left' && key !== 'test' && isDropped(parent)
  return type === 'ExpressionStatement'
}

/**
 * A Babel plugin. Where the result of anything named `shuffle` is thrown away, that function is told so. The table's
 * refuses, since it gives a new list; one that works in place does not listen.
 */
export function droppedShuffles({ types, template }: Babel): object {
  const done = new WeakSet<Syntax>()
  function tell(path: Path, shuffle: Syntax): void {
    if (nameOf(shuffle) !== 'shuffle' || !isPlainName(shuffle)) return
    const told = template.expression(`(%%shuffle%%?.${DROPPED}?.(), %%original%%)`)
    done.add(path.node)
    path.replaceWith(told({ shuffle: types.cloneNode(shuffle), original: path.node }))
  }
  return {
    visitor: {
      CallExpression(path: Path) {
        const { callee, arguments: given = [] } = path.node
        if (done.has(path.node) || !callee || given.length === 0) return
        if (nameOf(callee) === 'forEach') tell(path, given[0])
        else if (isDropped(path)) tell(path, callee)
      },
    },
  }
}
