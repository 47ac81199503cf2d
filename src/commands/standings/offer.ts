import type { Offer } from '../command.ts';

export const standingsOffer: Offer = { commands: [] };
