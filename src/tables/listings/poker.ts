import type { Listing } from '../listing.ts';

export const POKER_LISTINGS: Listing[] = [];
