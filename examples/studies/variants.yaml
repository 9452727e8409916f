format: 1
game: adventure-town
target: 20min
options:
  town: ../sheets/town.csv
  players: 3
variants:
  as written: {}
  two dice: { dice.each: 2 }
  cheap and short: { town.cost-shift: -1, quest.length: 3 }
