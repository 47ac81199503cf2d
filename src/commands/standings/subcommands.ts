import type { Subcommand } from '../command.ts';

export const standingsSubcommands: Subcommand[] = [];
