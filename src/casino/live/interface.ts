import type { Owner } from '../../economy/wallets.ts';
import type { Chips, Refusal } from '../../games/game.ts';
import type { Chore } from '../../platform/chores.ts';
import type { Caller } from '../caller.ts';
import type { Daily, FreeChips, TopUpResult, WaysToGetChips } from '../free-chips.ts';
import type { UseCaseNeeds } from '../needs.ts';
import type { Play, TableRef, ViewerTable } from '../play.ts';
import type { Keys, Passes } from './passes.ts';

export type VisitEnding = 'badLink' | 'passOver' | 'noAccess' | 'openedElsewhere' | 'tableClosed';

export type Collected = { source: 'daily'; result: Daily } | { source: 'topUp'; result: TopUpResult };

/** The door's end of a visit. */
export interface Page {
  /** It is asked once the pass is known to be good. After a no, the page hears nothing more. */
  mayEnter(pass: Owner & { locale: string | null }): boolean;
  /** `Visit.look` may now give something else. */
  changed(): void;
  /** Nothing follows it. `table` is the last that the member saw, if they were let in. */
  ended(why: VisitEnding, table?: ViewerTable): void;
}

/** One member at one table, through one page. */
export interface Visit {
  /** The member's Discord locale. */
  readonly locale: string | null;
  caller(): Caller;
  /** It reads the database only if the wallet may have changed. */
  look(): Promise<{ table: ViewerTable; wallet: Chips }>;
  /** The same id acts once. `tableId` is the table that the page showed, since a tournament may have moved the member. */
  act(request: { id: string; tableId: string; action: unknown; moment?: number }): Promise<Refusal | null>;
  waysToGetChips(): Promise<WaysToGetChips>;
  /** Null if that id has been used. */
  collect(id: string, source: Collected['source']): Promise<Collected | null>;
  /** If the member is seated and the clock `awaitsPages`, it waits from `showing` until `shown`, or until it is due. */
  showing(clockKey: string): void;
  shown(clockKey: string): void;
  leave(): void;
}

/** The live page's use cases. */
export interface Live {
  /** Gives the secret for a link to this table, and ends the caller's last pass in the server. */
  issueLink(who: Caller, at: TableRef, locale: string | null): Promise<{ secret: string } | Refusal>;
  /** Null if the page is not let in, which it has been told unless `mayEnter` said no. */
  enter(keys: Keys, page: Page): Promise<Visit | null>;
  /** Whether the member has this table open on a page, in any process. */
  hasPageOpen(owner: Owner, tableId: string): Promise<boolean>;
  chores: Chore[];
  stop(): void;
}

export interface LiveOptions {
  /** Other processes may be using the database, so it is polled for what they commit. */
  isShared: boolean;
}

export interface LiveNeeds extends UseCaseNeeds {
  passes: Passes;
  play: Play;
  members: FreeChips;
  claim(requestId: string): Promise<boolean>;
  /** Ends a pass, and tells its pages that the member has no access. */
  revoke(linkHash: string): Promise<void>;
}
