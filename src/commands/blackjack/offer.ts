import type { Offer } from '../command.ts';
import { blackjackCommand } from './command.ts';
import { blackjackScreen } from './screen.ts';

export const blackjackOffer: Offer = { screens: [blackjackScreen], commands: [blackjackCommand] };
