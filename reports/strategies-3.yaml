format: 1
description: Is any strategy ahead with 3 players?
command: tournament
game: adventure-town
options:
  players: 3
bots: [planner, rusher, tycoon, liner]
games: 8400
