import type { Offer } from '../command.ts';

export const blackjackOffer: Offer = { screens: [], commands: [] };
