format: 1
description: Is any strategy ahead with 4 players?
command: tournament
game: adventure-town
options:
  players: 4
bots: [planner, rusher, tycoon, liner]
games: 8400
