import { poker } from '../../games/poker/rules.ts';
import { pokerConfig } from '../../settings/keys/poker.ts';
import { type Listing, listing } from '../listing.ts';

export const POKER_LISTINGS: Listing[] = [listing(poker, pokerConfig)];
