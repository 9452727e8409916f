// The small parts that several screens share.

import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'

/** HTML that townsim's own renderers have made, in which users' text is escaped. */
export function Rendered({ html, class: name }: { html: string; class?: string }): VNode {
  return <div class={name} dangerouslySetInnerHTML={{ __html: html }} />
}

interface TabsProps<Key extends string> {
  readonly label: string
  readonly tabs: readonly (readonly [key: Key, title: ComponentChildren])[]
  readonly chosen: Key
  readonly children: ComponentChildren
  onChoose(key: Key): void
}

/** The arrow keys move among the tabs, as ARIA's pattern has it. */
export function Tabs<Key extends string>({ label, tabs, chosen, onChoose, children }: TabsProps<Key>): VNode {
  const id = useId()
  const at = tabs.findIndex(([key]) => key === chosen)
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!by) return
    const next = (at + by + tabs.length) % tabs.length
    onChoose(tabs[next][0])
    document.getElementById(`${id}-${next}`)?.focus()
  }
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(([key, title], place) => (
          <button
            key={key}
            type="button"
            role="tab"
            id={`${id}-${place}`}
            aria-selected={key === chosen}
            tabIndex={key === chosen ? 0 : -1}
            onClick={() => onChoose(key)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${at}`}>
        {children}
      </div>
    </>
  )
}

export function FilePicker({ label, onFile }: { label: string; onFile(file: File | undefined): void }): VNode {
  const take = (input: HTMLInputElement): void => {
    onFile(input.files?.[0])
    input.value = ''
  }
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  )
}
