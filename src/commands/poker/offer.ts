import type { Offer } from '../command.ts';

export const pokerOffer: Offer = { screens: [], commands: [] };
