/** A card that seats pay for or pick. Its `cost` and other numbers are its sheet's figures. */
export interface KitCard<O extends object = object> {
  readonly name: string
  /** The actions that take it. */
  readonly actions: readonly number[]
  /** What a coin buys of it, as a multiple of what it buys of the median card. A card with text has none. */
  readonly value?: number
  /** Where a card with text may be wanted for its numbers alone: the options under which it has no text. */
  readonly withoutText?: Partial<O>
}

/** How a game's cards are taken. With it, `review`, `why` and `price` can weigh them. A plain game needs none. */
export interface CardKind<O extends object = object> {
  /** The option that holds their sheet. */
  readonly sheet: string
  /** As in "no building", "they build it" and "it is built". Default: card, take and taken. */
  readonly words?: CardWords
  list(options: O): KitCard<O>[]
}

export interface CardWords {
  readonly card: string
  readonly take: string
  readonly taken: string
}
