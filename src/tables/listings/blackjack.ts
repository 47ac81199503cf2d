import { blackjack } from '../../games/blackjack/rules.ts';
import { blackjackConfig } from '../../games/blackjack/settings.ts';
import { type Listing, listing } from '../listing.ts';

export const BLACKJACK_LISTINGS: Listing[] = [listing(blackjack, blackjackConfig)];
