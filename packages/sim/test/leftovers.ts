/** The processes and folders that a test file has made, which `clean-up.ts` ends and removes. */
export const running = new Set()
export const folders = []
