import type { Subcommand } from '../command.ts';
import { report } from './report.ts';
import { season } from './season.ts';

export const standingsSubcommands: Subcommand[] = [report, season];
