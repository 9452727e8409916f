const RULES_HEADING =
  /\b(effects?|abilit(y|ies)|powers?|rules?|specials?|bonus(es)?|passives?|triggers?|when|on (visit|build|play))\b/i
const NOTES_HEADING = /\b(art|notes?|flavou?r|lore|comments?|story|quote|image|picture)\b/i
const RULES_WORDS =
  /(^|\s)[+−-] ?\d|\b(gain|lose|pay|take|draw|discard|steal|re-?roll|cross off|costs?)s?\b.*\b(\d+|coins?|gold|cards?|die|dice|cells?)\b/i

/** Whether a cell in a column that no reader knows holds a card's rules, and not notes or flavour. */
export function isCardText(heading: string, cell: string): boolean {
  const words = cell.replace(/\[[^[\]]*\]/g, '').slice(0, 500)
  if (!/\p{L}{2}/u.test(words) || /^(none|no|n\/a)$/i.test(words) || NOTES_HEADING.test(heading)) return false
  return RULES_HEADING.test(heading) || RULES_WORDS.test(words)
}
