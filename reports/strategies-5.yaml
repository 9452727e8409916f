format: 1
description: Is any strategy ahead with 5 players?
command: tournament
game: adventure-town
options:
  players: 5
bots: [planner, rusher, tycoon, liner]
games: 8400
