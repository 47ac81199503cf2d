import type { Subcommand } from '../command.ts';

export const movingSubcommands: Subcommand[] = [];
