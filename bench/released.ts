import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { execute, SCRATCH } from './measure.ts'

/** The last release, which is the baseline of every comparison. */
export const RELEASE = 'f74a924'

let built: Promise<string> | undefined

async function build(): Promise<string> {
  const folder = join(SCRATCH, RELEASE)
  const archive = `${folder}.tar`
  mkdirSync(folder)
  await execute('git', ['archive', '--output', archive, RELEASE])
  await execute('tar', ['-xf', archive, '-C', folder])
  await execute('npx', ['--yes', 'pnpm@10', '--dir', folder, 'install', '--frozen-lockfile'])
  await execute('npx', ['--yes', 'pnpm@10', '--dir', folder, 'build'])
  return folder
}

/** It is built once from the project's history, unless `BENCH_RELEASED` names a folder that has it built already. */
export async function releasedFolder(): Promise<string> {
  built ??= Promise.resolve(process.env.BENCH_RELEASED ?? build())
  return built
}

export async function releasedCommand(): Promise<string> {
  return join(await releasedFolder(), 'dist/cli.js')
}
