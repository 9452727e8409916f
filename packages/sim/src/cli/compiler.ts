/**
 * Has V8 compile quickly rather than well. A brief run ends before thorough compiling pays, and on few cores the
 * compiler's threads take turns from the games. It holds for the whole process, so the library never does it.
 */
export function compileHastily(): void {
  // Loaded here, since no other run needs it.
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString('--max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling')
}
