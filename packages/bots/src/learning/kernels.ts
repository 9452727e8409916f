import { KERNELS } from './kernels.built.ts'

export type Kernels = Record<'score' | 'softmax' | 'backward' | 'step', (...numbers: number[]) => void>

/** The part of WebAssembly's API that is used here. This package has neither Node's types nor the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer }
  Instance: new (module: object, imports: object) => { exports: Kernels }
}

const PAGE_BYTES = 2 ** 16

/** This machine lacks something that a net needs. No game or bot is at fault. */
export class MachineError extends Error {
  override readonly name = 'MachineError'
}

function needing<T>(need: string, make: () => T): T {
  try {
    return make()
  } catch (cause) {
    throw new MachineError(`A neural net, which trained players and the bot expert use, needs ${need}.`, { cause })
  }
}

let compiled: object | undefined

/** A net's arithmetic, over a new memory of at least so many bytes. */
export function kernelsWith(bytes: number): { kernels: Kernels; memory: ArrayBuffer } {
  compiled ??= needing(
    'WebAssembly with SIMD, and here there is none. Use a processor with SSE4.1 or NEON (in a virtual machine, the CPU type "host"), or other bots',
    () => new WebAssembly.Module(Uint8Array.from(KERNELS)),
  )
  // With a maximum, and without its trap handler, V8 reserves only this much address space.
  const pages = Math.ceil(bytes / PAGE_BYTES)
  const memory = needing(
    'more memory than this process may address: Node reserves up to 10 GB of addresses for each net. Set NODE_OPTIONS=--disable-wasm-trap-handler, which gives the same results, or lift the limit of ulimit -v',
    () => new WebAssembly.Memory({ initial: pages, maximum: pages }),
  )
  return { kernels: new WebAssembly.Instance(compiled, { env: { memory } }).exports, memory: memory.buffer }
}
