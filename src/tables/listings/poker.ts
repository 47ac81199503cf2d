import { poker } from '../../games/poker/rules.ts';
import { pokerConfig } from '../../games/poker/settings.ts';
import { type Listing, listing } from '../listing.ts';

export const POKER_LISTINGS: Listing[] = [listing(poker, pokerConfig)];
