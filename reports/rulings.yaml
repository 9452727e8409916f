format: 1
description: Which rulings matter?
command: rulings
game: adventure-town
target: 30min
games: 20k
