import { Bag } from './bag.ts'
import type { CardCatalogue } from './cards.ts'
import type { Input, Label } from './inputs.ts'
import { MOST_ITEMS, type Role, type Roles } from './survey.ts'

/** A part of the views, with its inputs. Unlike a path, it tells a list's items apart. */
export class Place {
  readonly role: Role | undefined
  readonly label: Label
  /** Its label when a move names its key, as a red card does `discards.red`. All the record's fields share it. */
  readonly labelIfNamed: Label
  private readonly parts = new Map<string | number, Place>()
  /** The parts in the order in which a record last had them. */
  private readonly fields: Place[] = []
  private ownBag: Bag | null = null

  constructor(
    private readonly shared: { readonly roles: Roles; readonly catalogue: CardCatalogue },
    readonly input: Input,
    private readonly path: string,
    readonly depth: number,
    /** Its key in the record that holds it. */
    readonly key: string | number = '',
  ) {
    this.role = Object.hasOwn(shared.roles, path) ? shared.roles[path] : undefined
    this.labelIfNamed = shared.catalogue.label(`(${input.name.replace(/[^/]*$/, '*')})`)
    this.label = shared.catalogue.label(`(${input.name})`)
  }

  get bag(): Bag {
    this.ownBag ??= new Bag()
    return this.ownBag
  }

  /** The same as `part(key)`, and quicker for a record whose keys keep their order. */
  field(order: number, key: string): Place {
    const { fields } = this
    if (order >= fields.length || fields[order].key !== key) fields[order] = this.part(key)
    return fields[order]
  }

  /** `step` is what the part adds to the path, if anything. */
  part(key: string | number, step: string | number | null = key): Place {
    let part = this.parts.get(key)
    if (part === undefined) {
      const path = step === null ? this.path : `${this.path}/${step}`
      part = new Place(this.shared, this.input.child(key), path, this.depth + 1, key)
      if (this.parts.size < 2 * MOST_ITEMS) this.parts.set(key, part)
    }
    return part
  }
}

/** Values of one kind that a view holds, with their places. A move is compared with them. */
export class Found<Value> {
  count = 0
  readonly places: Place[] = []
  readonly values: Value[] = []

  add(place: Place, value: Value): void {
    this.places[this.count] = place
    this.values[this.count++] = value
  }
}
