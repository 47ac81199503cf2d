import type { Casino } from '../../casino/casino.ts';
import type { WaysToGetChips } from '../../casino/free-chips.ts';
import type { Collected } from '../../casino/live/interface.ts';
import type { ViewerTable } from '../../casino/play.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Refusal } from '../../games/game.ts';
import type { Log } from '../../platform/log.ts';
import type { Time } from '../../platform/time.ts';
import type { Sight } from './protocol.ts';

export type TurnedAway = 'tooFast' | 'busy';

/** What a member is told about a table, in their language and in the form that the protocol gives for `words`. */
export interface Words {
  language: string;
  currency: Sight['currency'];
  refusal(refusal: Refusal, ways?: WaysToGetChips): Promise<string>;
  turnedAway(why: TurnedAway): string;
  failure(): string;
  collected(collected: Collected): Promise<string>;
  offers(ways: WaysToGetChips): Sight['freeChips'];
  notice(): Promise<string | null>;
  departure(): Promise<string | null>;
}

/** The wiring hands in what this door shares with Discord's: the words, and each member's rate limit. */
export interface LiveDoorNeeds {
  casino: Pick<Casino, 'live'>;
  /** `PUBLIC_URL`, with no slash at its end. */
  publicUrl: string;
  /** Each is served whole, as JSON. */
  languages: readonly { id: string }[];
  wordsFor(locale: string | null, table: ViewerTable): Words;
  /** Returns the function to call when the work is over. */
  admit(member: Owner): (() => void) | TurnedAway;
  /** The casino's time, in which clocks are due. */
  time: Time;
  log: Log;
}
