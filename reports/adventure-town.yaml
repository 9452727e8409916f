format: 1
command: review
game: adventure-town
target: 30min
