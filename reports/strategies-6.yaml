format: 1
description: Is any strategy ahead with 6 players?
command: tournament
game: adventure-town
options:
  players: 6
bots: [planner, rusher, tycoon, liner]
games: 8400
