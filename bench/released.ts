import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { execute, type Finished, SCRATCH } from './measure.ts'

/** The first release, which stands for "before". */
export const RELEASE = 'c5ec328'

const built = new Map<string, Promise<string>>()

async function build(commit: string): Promise<string> {
  const folder = join(SCRATCH, commit)
  const archive = `${folder}.tar`
  mkdirSync(folder)
  await execute('git', ['archive', '--output', archive, commit])
  await execute('tar', ['-xf', archive, '-C', folder])
  await execute('npx', ['--yes', 'pnpm@10', '--dir', folder, 'install', '--frozen-lockfile'])
  await execute('npx', ['--yes', 'pnpm@10', '--dir', folder, 'build'])
  return folder
}

/** A commit, built once from the project's history. */
export function releasedFolder(commit = RELEASE): Promise<string> {
  const folder = built.get(commit) ?? build(commit)
  built.set(commit, folder)
  return folder
}

export async function released(): Promise<(command: string) => Promise<Finished>> {
  const cli = join(await releasedFolder(), 'dist/cli.js')
  return (command) => execute(process.execPath, [cli, ...command.split(' ')])
}
