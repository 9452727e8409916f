format: 1
description: Do any consecutive badges, with any number of tokens, make Numbertown fair?
command: tune
game: numbertown
options:
  badges.from: 1..40
  tokens: 1..8
target: fair
games: 10k
secondOpinion: true
