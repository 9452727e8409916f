import type * as Babel from '@babel/core'
import { DROPPED } from '@townsim/engine/plain/live-table'

type Node = Babel.types.Node

/** `shuffle` for both `shuffle` and `table.shuffle`. */
function nameOf(node: Node): string | undefined {
  if ('property' in node) return nameOf(node.property)
  return node.type === 'Identifier' ? node.name : undefined
}

/** Whether it is a name or a chain of names, which can be evaluated twice with no side effect. */
function isPlainName(node: Node): boolean {
  return node.type === 'Identifier' || (node.type === 'MemberExpression' && !node.computed && isPlainName(node.object))
}

/** Whether nothing is done with an expression's value. */
function isDropped({ key, parentPath: parent }: Babel.NodePath): boolean {
  if (parent?.isSequenceExpression()) return key !== parent.node.expressions.length - 1 || isDropped(parent)
  if (parent?.isArrowFunctionExpression())
    return parent.listKey === 'arguments' && 'callee' in parent.parent && nameOf(parent.parent.callee) === 'forEach'
  if (parent?.isLogicalExpression() || parent?.isConditionalExpression())
    return key !== 'left' && key !== 'test' && isDropped(parent)
  return parent?.isExpressionStatement() ?? false
}

/**
 * A Babel plugin. Where the result of a function named `shuffle` is thrown away, it first calls a hook on that function.
 * The table's `shuffle` returns a new list, so its hook throws. A shuffle that works in place has no hook.
 */
export function droppedShuffles({ types, template }: typeof Babel): Babel.PluginObj {
  const done = new WeakSet<Node>()
  function addHook(path: Babel.NodePath, shuffle: Node): void {
    if (nameOf(shuffle) !== 'shuffle' || !isPlainName(shuffle)) return
    const hooked = template.expression(`(%%shuffle%%?.${DROPPED}?.(), %%original%%)`)
    done.add(path.node)
    path.replaceWith(hooked({ shuffle: types.cloneNode(shuffle), original: path.node }))
  }
  return {
    visitor: {
      CallExpression(path) {
        const { callee, arguments: given } = path.node
        if (done.has(path.node) || given.length === 0) return
        if (nameOf(callee) === 'forEach') addHook(path, given[0])
        else if (isDropped(path)) addHook(path, callee)
      },
    },
  }
}
