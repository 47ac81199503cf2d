import { casino } from '../casino.ts';
import type { Offer } from '../command.ts';

export const staffOffer: Offer = { commands: [casino] };
