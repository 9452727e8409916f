format: 1
command: review
game: ../examples/games/levee.ts
