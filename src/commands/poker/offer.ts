import type { Offer } from '../command.ts';
import { pokerCommand } from './command.ts';
import { pokerScreen } from './screen.ts';

export const pokerOffer: Offer = { screens: [pokerScreen], commands: [pokerCommand] };
