import type { Offer } from '../command.ts';
import { previewPruning } from '../import-export/import.ts';
import { breakCommand } from './break.ts';
import { giveCommand } from './give.ts';
import { lossLimitCommand } from './loss-limit.ts';
import { myDataCommand } from './my-data.ts';

export const memberOffer: Offer = {
  commands: [giveCommand, breakCommand, lossLimitCommand, myDataCommand],
  chores: [previewPruning],
};
