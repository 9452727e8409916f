export const VERSION = '0.1.0'

/** The format of results, studies and checkpoints. */
export const FORMAT = 1

/**
 * Rises whenever the same study would give other games or other tallies, so that a checkpoint never joins games of two
 * kinds. A test on recorded results fails until it is raised.
 */
export const PLAY_VERSION = 10
