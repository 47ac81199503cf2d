import { z } from 'zod';

// A backup is gzipped lines of JSON: the header; for each table its name and then its rows; the trailer.
// Rows are arrays and stay as the database printed them, so that no number passes through a float.

export const FORMAT = 'baize-backup';
export const FORMAT_VERSION = 1;

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  /** How many migrations had been applied to the database. */
  migrations: z.int().positive(),
});

export const marker = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ rows: z.int(), sequences: z.record(z.string(), z.string().regex(/^\d+$/)) }),
]);

export const BATCH_ROWS = 2000;

/** It is called after each batch, with the batch's table and the count of all rows so far. */
export type Progress = (table: string, rows: number) => void;
