format: 1
description: Is any strategy ahead with 8 players?
command: tournament
game: adventure-town
options:
  players: 8
bots: [planner, rusher, tycoon, liner]
games: 8400
