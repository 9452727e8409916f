format: 1
description: Is Numbertown fair, and what do gangs change?
command: why
game: numbertown
games: 20k
secondOpinion: true
