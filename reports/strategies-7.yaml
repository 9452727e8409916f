format: 1
description: Is any strategy ahead with 7 players?
command: tournament
game: adventure-town
options:
  players: 7
bots: [planner, rusher, tycoon, liner]
games: 8400
