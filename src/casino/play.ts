import { z } from 'zod';
import type { Departure } from '../db/schema/tables.ts';
import type { Shards } from '../db/shards.ts';
import type { Veto } from '../economy/limits.ts';
import { findGame } from '../games/definition.ts';
import type { Refusal, SeatAction, SeatRefusal } from '../games/game.ts';
import { seatIndex } from '../games/shared/state.ts';
import type { Cancel } from '../platform/time.ts';
import type { AccessRefusal } from '../tables/access.ts';
import { type ListedTable, tablesIn } from '../tables/directory.ts';
import type { Runtime } from '../tables/runtime.ts';
import type { ActionRequest, ActionResult, PublicTable, RuntimeRefusal, Table, TableKind } from '../tables/table.ts';
import type { Caller } from './caller.ts';
import type { UseCaseNeeds } from './needs.ts';
import { BAD_REQUEST, type BadRequest, REQUEST_ID } from './requests.ts';

export { leastLeftMs } from '../tables/clocks.ts';

/** A table as one member may know it. */
export interface ViewerTable extends PublicTable {
  /** Their own seat's view, or undefined if they have no seat. */
  seatView: unknown;
  /** Why they have no seat, if they had one lately. */
  departure?: Departure;
}

/** Names a table. A caller can be wrong or lie, so the table is used only if it is all that this says. */
export interface TableRef {
  id: string;
  game: string;
  channelId?: string;
}

/** What a caller wants to do, as it arrived from their door. */
export interface PlayRequest {
  action: unknown;
  /** A request acts once at a table, however often it is delivered. */
  requestId: string;
  /** The moment that the pressed button showed. A request without one is never stale. */
  moment?: number;
}

export type PlayResult = ActionResult<ViewerTable>;

/** What any table may answer, whatever its game. */
export type SharedRefusal = BadRequest | RuntimeRefusal | AccessRefusal | SeatRefusal | Veto;

/** The only way to a table. No method gives anyone another member's hidden cards. */
export interface Play {
  act(who: Caller, at: TableRef, request: PlayRequest): Promise<PlayResult>;
  /**
   * Acts at the table of that kind, opening it if need be. It is the channel's if it is shared, and otherwise the
   * caller's own. A refused action opens nothing.
   */
  openAndAct(who: Caller, kind: TableKind, request: PlayRequest): Promise<PlayResult>;
  /** What a new table would say to this action, for callers who must first make a thread for it. */
  rehearse(who: Caller, kind: TableKind, request: PlayRequest): Promise<Refusal | null>;
  /** It takes no lock, so it neither waits for play nor holds it up. */
  view(viewer: { guildId: string; memberId: string }, at: TableRef): Promise<PlayResult>;
  /** Follows the commits that this process makes or hears of at one table. */
  watch(memberId: string, tableId: string, listener: (table: ViewerTable) => void): Cancel;
  /** The same for every table, as a spectator. */
  watchAll(listener: (table: PublicTable) => void): void;
  /** A server's open tables, except members' own that rest: all of them, or those in one channel and its threads. */
  tablesIn(guildId: string, channelId?: string): Promise<ListedTable[]>;
  /** Closes a table that can no longer be shown where it is. */
  closeUnreachable(tableId: string): Promise<void>;
  /** Takes up the tables that were in play on these shards, with their clocks restarted. */
  resume(shards: Shards): Promise<PublicTable[]>;
  /** Takes up the tables whose process has died or frozen. */
  adoptOrphans(): Promise<PublicTable[]>;
  clocks: Runtime['clocks'];
}

const seatAction: z.ZodType<SeatAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), chair: seatIndex.optional() }),
  z.object({ type: z.literal('leave'), isSure: z.boolean().optional() }),
]);

const envelope = z.object({ requestId: z.string().regex(REQUEST_ID), moment: z.int().nonnegative().optional() });

const MALFORMED: PlayResult = { table: null, refusal: BAD_REQUEST };
const NOT_THEIRS: PlayResult = { table: null, refusal: { refused: 'wrongTable' } };

export function createPlay({ db, games, runtime, shards, ensureWallet }: UseCaseNeeds): Play {
  const watchers = new Map<string, Set<(table: Table) => void>>();
  runtime.onChange((table) => {
    for (const watcher of watchers.get(table.id) ?? []) watcher(table);
  });

  function follow(tableId: string, watcher: (table: Table) => void): Cancel {
    const here = watchers.get(tableId) ?? new Set();
    watchers.set(tableId, here.add(watcher));
    return () => {
      if (here.delete(watcher) && here.size === 0) watchers.delete(tableId);
    };
  }

  /** A throw in the rules voids the round, so nothing reaches them that their game's schema has not parsed. */
  async function validated(
    who: Caller,
    at: { game: string; stakes?: string },
    request: PlayRequest,
    run: (request: ActionRequest) => Promise<ActionResult>,
  ): Promise<PlayResult> {
    const game = findGame(games, at.game);
    if (!game || (at.stakes !== undefined && !game.stakes.includes(at.stakes))) return MALFORMED;
    const action = game.action.safeParse(request.action).data ?? seatAction.safeParse(request.action).data;
    const { data: fields } = envelope.safeParse(request);
    if (action === undefined || !fields) return MALFORMED;

    const { guildId, player, roleIds, isInTimeout, isDeleted } = who;
    const asker = { guildId, player, roleIds, isInTimeout, isDeleted, place: who };
    return resultFor(player.id, await run({ action, ensureWallet: () => ensureWallet(who), ...asker, ...fields }));
  }

  return {
    act: (who, at, request) =>
      validated(who, { game: at.game }, request, (valid) => runtime.act(at.id, { expects: at, ...valid })),
    openAndAct: (who, kind, request) => validated(who, kind, request, (valid) => runtime.openAndAct(who, kind, valid)),
    async rehearse(who, kind, request) {
      const result = await validated(who, kind, request, async (valid) => ({
        table: null,
        refusal: await runtime.rehearse(who, kind, valid),
      }));
      return result.refusal;
    },

    async view({ guildId, memberId }, at) {
      // A commit may be announced while the read is on its way back. Whoever starts to watch then must not miss it.
      const announced: Table[] = [];
      const stop = follow(at.id, (table) => announced.push(table));
      const result = await runtime.look(guildId, at.id, at).finally(stop);
      const newer = announced.findLast(({ seq }) => result.table !== null && seq > result.table.seq);
      return resultFor(memberId, newer ? { ...result, table: newer } : result);
    },
    watch: (memberId, tableId, listener) => follow(tableId, (table) => listener(viewerTable(memberId, table))),
    watchAll: (listener) => runtime.onChange((table) => listener(publicTable(table))),

    tablesIn: (guildId, channelId) => tablesIn(db, guildId, { channelId, andThreads: true }),
    closeUnreachable: (tableId) => runtime.close(tableId, 'unreachable'),
    resume: async (recovered) => (await runtime.resume(recovered)).map(publicTable),
    adoptOrphans: async () => (await runtime.adoptOrphans(shards)).map(publicTable),
    clocks: runtime.clocks,
  };
}

export function isSeated({ seats }: PublicTable, memberId: string): boolean {
  return seats.some((seat) => seat.playerId === memberId);
}

function publicTable({
  seatViews: _views,
  departures: _departures,
  progress: _progress,
  ...table
}: Table): PublicTable {
  return table;
}

export function viewerTable(memberId: string, table: Table): ViewerTable {
  const departure = table.departures.find(({ playerId }) => playerId === memberId);
  return { seatView: table.seatViews.get(memberId), departure, ...publicTable(table) };
}

function resultFor(memberId: string, { table, ...rest }: ActionResult): PlayResult {
  if (table?.seating === 'solo' && table.ownerId !== memberId) return NOT_THEIRS;
  return { table: table && viewerTable(memberId, table), ...rest };
}
