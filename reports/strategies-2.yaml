format: 1
description: Is any strategy ahead with 2 players?
command: tournament
game: adventure-town
options:
  players: 2
bots: [planner, rusher, tycoon, liner]
games: 8400
