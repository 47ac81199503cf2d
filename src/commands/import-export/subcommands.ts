import type { Subcommand } from '../command.ts';
import { exportSubcommand } from './export.ts';
import { importSubcommand } from './import.ts';

export const movingSubcommands: Subcommand[] = [importSubcommand, exportSubcommand];
