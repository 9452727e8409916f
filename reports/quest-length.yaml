format: 1
description: Is quest length 4 too slow?
game: adventure-town
options:
  quest.length: [3, 4, 5]
target: 30min
secondOpinion: true
