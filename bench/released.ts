import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { execute, type Finished, SCRATCH } from './measure.ts'

/** The first release, which stands for "before". */
export const RELEASE = 'c5ec328'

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

/** The release, built once from the project's history. */
export function releasedFolder(): Promise<string> {
  built ??= build()
  return built
}

export async function released(): Promise<(command: string) => Promise<Finished>> {
  const cli = join(await releasedFolder(), 'dist/cli.js')
  return (command) => execute(process.execPath, [cli, ...command.split(' ')])
}
