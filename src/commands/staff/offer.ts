import type { Offer } from '../command.ts';
import { movingSubcommands } from '../import-export/subcommands.ts';
import { standingsSubcommands } from '../standings/subcommands.ts';
import { ledger, refund, rounds } from './disputes.ts';
import { bots } from './house-players.ts';
import { pause, resume } from './pausing.ts';
import { reset, set } from './settings/change.ts';
import { settings } from './settings/list.ts';
import { staffCommand } from './staff-command.ts';
import { close, kick, tables } from './tables.ts';
import { freeze, grant, take, unfreeze } from './wallets.ts';

export const staffOffer: Offer = {
  commands: [
    staffCommand('pokeradmin', 'moderator', [bots]),
    staffCommand('floor', 'moderator', [tables, pause, resume, close, kick, freeze, unfreeze, ledger, rounds, refund]),
    staffCommand('casino', 'admin', [settings, set, reset, grant, take, ...standingsSubcommands, ...movingSubcommands]),
  ],
};
