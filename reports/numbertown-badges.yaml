format: 1
description: Which badges make Numbertown fair?
game: numbertown
variants:
  1 to 12: {}
  11 to 22: { badges.from: 11 }
  101 to 112: { badges.from: 101 }
  pairs of 1 to 6: { badges: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6] }
  six 2s and six 3s: { badges: [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3] }
  all 1s: { badges: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] }
target: fair
games: 10k
