import { signatureIn } from '../report/signature.ts'

/** Given the text of a file that exists, why it must not be replaced, if it must not. It follows "that file exists and". */
export type Objection = (text: string, format: string, path: string) => string | undefined

/** How our files go where they have no signature: all JSON, and the other formats as version 0.1.0 wrote them. */
const UNSIGNED: Record<string, RegExp> = {
  json: /^\{\s*"format": ?\d+,\s*(?:"command": ?"[^"]+",\s*"games?":|"shared": ?\[)/,
  csv: /^table,row,measure,subject,value,low,high,remark\n/,
  md: /\n## To run it again\n\n(`{3,})\ntownsim .*\n\1\n$|^# .*: game \d+ of seed .*\n\n.* plays [\s\S]*\n`{3,}\n[\s\S]*`{3}\n$/,
  html: /^<!doctype html>\n(?:<.*\n){4}<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:.*\n<link rel="icon" href="data:,">\n<title>/,
}

/** The game of a saved bot. */
function gameOfBot(text: string): string | undefined {
  return /^\{\s*"format": ?\d+,\s*"townsim": ?"bot",\s*"game": ?("(?:[^"\\]|\\.)*")/.exec(text)?.[1]
}

/** A result, a replay or a description replaces an older one that nobody has edited. */
export function unlessResult(text: string, format: string): string | undefined {
  if (gameOfBot(text)) return 'is a saved bot'
  const signature = format === 'json' ? undefined : signatureIn(text)
  if (signature === 'edited') return 'has been edited since townsim wrote it'
  return signature || UNSIGNED[format].test(text) ? undefined : 'is not a result that townsim wrote'
}

/** A newer bot replaces an older one of the same game. */
export function unlessBotOf(game: string): Objection {
  return (text) => {
    const its = gameOfBot(text)
    if (its === undefined) return 'is not a saved bot'
    return its === JSON.stringify(game) ? undefined : `is a saved bot of another game, ${its}`
  }
}
