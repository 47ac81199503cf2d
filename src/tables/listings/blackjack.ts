import type { Listing } from '../listing.ts';

export const BLACKJACK_LISTINGS: Listing[] = [];
