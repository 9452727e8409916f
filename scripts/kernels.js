import { writeFileSync } from 'node:fs'
import asc from 'assemblyscript/asc'

/** Compiles the net's kernels to WebAssembly, and writes it as a module that needs no file to be read or fetched. */
export async function compileKernels() {
  const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert', '-o', 'kernels.wasm']
  let bytes
  const { error, stderr } = await asc.main(['packages/bots/assembly/kernels.ts', ...flags], {
    writeFile: (_name, content) => {
      bytes = content
    },
  })
  if (error) throw new Error(stderr.toString())
  writeFileSync(
    'packages/bots/src/learning/kernels.built.ts',
    `// Built from assembly/kernels.ts by scripts/kernels.js.\nexport const KERNELS: readonly number[] = [${bytes}]\n`,
  )
}
