// Other words for those that the phrases of every game use, and words that change no rule.

import type { AnyVocabulary } from '../vocabulary.ts'

const OWNER = `proprietor | controller | landlord | holder | keeper | innkeeper | shopkeeper | possessor | ownr
  | (owning | controlling | friendly | phasing) player`

export const synonyms: AnyVocabulary = {
  synonyms: {
    '': `just | simply | kindly | politely | please | pls | plz | automatically | directly | basically | actually | really | honestly
      | still | ^ remember [, | :] | ^ note : | [,] (you included | including you) ¶ | hereby | duly | permanently | go ahead and | a total of | the sum of | a (flat | cool | whopping | tidy) | flat | shiny | lovely
      | nice [and (easy | simple)] | (an income | a payment | a reward | a bonus | a dividend | a payout | a profit) of
      | no strings attached | no questions asked | no matter what | no matter whose turn it is | for your trouble | as (a reward | income | payment | consolation)
      | anyway ¶ | as (usual | normal) ¶ | ^ (effect | ability | text) : | (easy | simple | that is (it | all) | nothing (else | more)) ¶
      | [it | this | this card | this building] [has] no (further | other) effect* ¶ | ^ nothing (fancy | special) [here] (, | .)
      | (ooh | oh | okay | ok | hey | yay | hooray | woohoo | ka ching | well done | congratulations | congrats) [,] [so]
      | (lol | thx | thanks | btw | soz | ha ha | haha) ¶ | : [-] ")" ¶ | (because | cuz | cos) ⋯ | so its ⋯ | whatsoever | obviously | of course ¶ | thank you ¶ | ^ first , | [,] your choice ¶ | normally | [,] if you can afford (it | both | them) ¶ | so it is ⋯
      | "(" (was | used to be | (nerfed | buffed | down | up) from) {number} ⋯ ")"`,
    '.': '[, | .] (either way | in (either | any) case) [,]',
    owner: OWNER,
    'the owner': `^ (he | she | the player) | the player (who | that) (owns | controls | built | plays | played) <this>
      | whoever (owns | controls | plays) <this> | (this | the) (building | card) 's (owner | ${OWNER})`,
    your: `ur | [the | its] (owner | ${OWNER}) 's | the your | your own`,
    you: 'u | ya',
    this: 'cardname | this (location | establishment | shop | place | structure | property | site | installation)',
    player: 'person | participant | competitor',
    players: 'persons | ppl',
    rival: 'opp | adversary | foe | co player | fellow player',
    rivals: 'opps | adversaries | foes',
    everyone: 'evry 1',
    someone: 'sum 1 | sumone',
    each: 'ea [.] | evry | every single | each and every | each of the',
    round: 'rnd | game turn',
    '3 rd': 'third',
    '4 th': 'fourth',
    '5 th': 'fifth',
    '6 th': 'sixth',
    '10 th': 'tenth',
    choice: 'choosing',
    $: '£ | €',
    rounds: 'rnds | rds',
    'at the end of': 'on the end of',
    'at the start of': '(in | on) the (beginning | start) of',
    'at the end of each round':
      'eor | (when | as) (the | each | a) round ends | at the close of (the | each | every) round',
    'at the start of each round': 'sor | (when | as) (the | each | a) round (starts | begins)',
    when: 'wen | always when',
    if: 'in case | on condition that | providing',
    and: 'n',
    with: 'w [/]',
    'if it is': 'if its',
    'if you are': 'if ur',
    'who is': 'whos',
    from: 'frm',
    including: 'incl [.]',
    instead: 'insted',
    'instead of': 'in place of | rather than',
    extra: 'xtra | addl',
    'up to': 'upto',
    'at least': 'minimum [of] | no (fewer | less) than',
    max: 'maximal | maximally | max .',
    'rounded down': '(rnd | round | rounded) (dn | to down | downward | downwards)',
    'rounded up': '(rnd | round | rounded) (to up | upward | upwards)',
    gold: 'gld | gold points | doubloon* | ducat* | florin* | sovereign* | guinea* | taler* | coinz',
    gain: 'recive | (are | is) (getting | gaining | receiving | earning)',
    take: '(are | is) taking',
    steal: 'swipe | nick | snatch | filch | pilfer',
    steals: 'swipes | nicks | snatches',
    loses: 'surrenders | coughs up',
    may: 'can to | get~ to | may , if (you | they | he | she) [so] (wish~ | like~ | please~) , | (has | have) the option to | (is | are) (free | at liberty | permitted) to',
    'you may': 'it is possible to',
    must: 'must to | (is | are) (obliged | required | forced) to | need~ to',
    // biome-ignore lint/suspicious/noThenProperty: it is the word, and this record is never awaited
    then: 'next , | whereupon | after this | following that',
    'if you do': 'if (paid | you (pay | paid))',
    'next round': '[the] following round',
    nothing: 'nada | zilch',
    until: 'til',
    'including this': 'this one included',
  },
}
