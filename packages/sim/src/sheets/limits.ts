const MB = 2 ** 20

/** Far above any real sheet or study, and low enough that reading the worst file takes seconds and under 512 MB. */
export const LIMITS = {
  textBytes: 4 * MB,
  /** YAML and JSON, studies among them. */
  structuredBytes: MB / 2,
  workbookBytes: 32 * MB,
  /** The parts of a workbook that are read, together. */
  unpackedBytes: 32 * MB,
  rows: 10_000,
  columns: 1000,
  cells: 1_000_000,
  nesting: 20,
  /** Values in a YAML file, counting an alias as all that it stands for. */
  values: 500_000,
} as const
