import { KITS } from '@townsim/sim/games/registry'
import { capital } from '@townsim/sim/text/words'
import { render, type VNode } from 'preact'
import { followEdits } from '../model/asking.ts'
import { followGame, open } from '../model/bench.ts'
import { downloadPage, takeFile } from '../model/files.ts'
import { openGame, ownStudy, watched } from '../model/watching.ts'
import { chooseGame, loadWork, notice, work } from '../model/work.ts'
import { Design, dropTarget } from './design.tsx'
import { Asking } from './question.tsx'
import { Table } from './table.tsx'

function Header(): VNode {
  const games = [...KITS.map(({ game: { name, title = name } }) => ({ name, title })), ...work.value.carried]
  return (
    <header>
      <h1>
        <span class="logo" aria-hidden="true" />
        townsim
      </h1>
      <select aria-label="Game" value={work.value.game} onChange={(event) => chooseGame(event.currentTarget.value)}>
        {games.map(({ name, title }) => (
          <option key={name} value={name}>
            {capital(title)}
          </option>
        ))}
      </select>
      <div class="row">
        <button type="button" disabled={!open.value} onClick={() => openGame(ownStudy(), {})}>
          Watch a game
        </button>
        <button type="button" disabled={!open.value} onClick={() => openGame(ownStudy(), {}, 0)}>
          Play
        </button>
        <button type="button" onClick={downloadPage}>
          Save page
        </button>
      </div>
    </header>
  )
}

function App(): VNode {
  const game = open.value
  return (
    <>
      <Header />
      <main>
        <div class="notice" role="alert">
          {notice.value && (
            <div class="remark bad row">
              <p>{notice.value}</p>
              <button type="button" onClick={() => Object.assign(notice, { value: '' })}>
                Dismiss
              </button>
            </div>
          )}
        </div>
        {game ? (
          <>
            <Asking game={game} />
            <Design game={game} />
          </>
        ) : (
          <p class="aside">{notice.value ? '' : 'Opening the game…'}</p>
        )}
        {watched.value && <Table watched={watched.value} />}
      </main>
    </>
  )
}

export async function startPage(): Promise<void> {
  await loadWork()
  followGame()
  followEdits()
  // A file that is dropped anywhere is taken, where a browser would leave the page for it.
  const isFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true
  addEventListener('dragover', (event) => isFile(event) && event.preventDefault())
  addEventListener(
    'drop',
    (event) => {
      if (!isFile(event)) return
      event.preventDefault()
      event.stopPropagation()
      void takeFile(event.dataTransfer?.files[0], dropTarget())
    },
    { capture: true },
  )
  render(<App />, document.getElementById('app') as HTMLElement)
}
