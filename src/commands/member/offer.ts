import type { Offer } from '../command.ts';

export const memberOffer: Offer = { commands: [] };
