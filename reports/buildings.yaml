format: 1
description: Is any building too strong, or never built?
command: why
game: adventure-town
secondOpinion: true
