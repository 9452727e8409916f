format: 1
command: review
game: numbertown
