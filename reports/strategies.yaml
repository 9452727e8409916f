format: 1
description: Is any strategy ahead, at each player count?
command: tournament
game: adventure-town
options:
  players: 2..8
bots: [planner, rusher, tycoon, liner]
games: 8400
