format: 1
description: Is any seat ahead, at each player count?
game: adventure-town
options:
  players: 2..8
target: fair
games: 50k
secondOpinion: true
