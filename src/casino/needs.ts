import type { Db } from '../db/database.ts';
import type { Shards } from '../db/shards.ts';
import type { Balance, Owner } from '../economy/wallets.ts';
import type { Games } from '../games/definition.ts';
import type { Log } from '../platform/log.ts';
import type { PendingWork } from '../platform/pending-work.ts';
import type { Time } from '../platform/time.ts';
import type { AllSettings } from '../settings/all-settings.ts';
import type { Settings } from '../settings/casino-settings.ts';
import type { ListedTable } from '../tables/directory.ts';
import type { Runtime } from '../tables/runtime.ts';
import type { Place } from '../tables/table.ts';
import type { Caller } from './caller.ts';
import type { Roster } from './roster.ts';

/** What the use cases are built from. None of it is handed to a door. */
export interface UseCaseNeeds {
  db: Db;
  time: Time;
  log: Log;
  shards: Shards;
  games: Games;
  allSettings: AllSettings;
  runtime: Runtime;
  roster: Roster;
  /** Has the members on a page of standings looked up in the background, in case they have left. */
  noteShown(guildId: string, shown: readonly { memberId: string }[]): void;
  /** Chores that wait on Discord are tracked here, and begin no request once the casino has stopped. */
  background: Pick<PendingWork, 'track'> & { isStopped(): boolean };
  settingsAt(place: Place): Promise<Settings>;
  /** The caller's balance. Their first use opens a wallet with the starting chips. */
  ensureWallet(who: Caller): Promise<Balance>;
  /** Tells the doors of a wallet that has changed away from the tables. Call it after the commit. */
  walletChanged(owner: Owner): void;
  /** Tells the doors that a server's settings, or who stands where in it, may have changed. Call it after the commit. */
  serverChanged(guildId: string): void;
  /** Makes tables take up a change now, so that none goes on showing or dealing by what is no longer so. */
  reconfigureTables(guildId: string, isConcerned: (table: ListedTable) => boolean): Promise<void>;
  /** The same for a server's tournaments. `reconfigureTables` does this too. */
  reconsiderTournaments(guildId: string): Promise<void>;
}
