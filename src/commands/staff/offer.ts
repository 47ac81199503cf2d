import type { Offer } from '../command.ts';
import { movingSubcommands } from '../moving/subcommands.ts';
import { standingsSubcommands } from '../standings/subcommands.ts';
import { settingsSubcommands } from './settings.ts';
import { staffCommand } from './staff-command.ts';

export const staffOffer: Offer = {
  commands: [staffCommand('casino', 'admin', [...settingsSubcommands, ...standingsSubcommands, ...movingSubcommands])],
};
