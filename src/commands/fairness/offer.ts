import type { Offer } from '../command.ts';

export const fairnessOffer: Offer = { commands: [] };
