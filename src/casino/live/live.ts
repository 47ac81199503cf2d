import pLimit from 'p-limit';
import { isServedBy } from '../../db/shards.ts';
import type { Owner } from '../../economy/wallets.ts';
import { isRefusal, type Refusal } from '../../games/game.ts';
import type { Chore } from '../../platform/chores.ts';
import { createQueues } from '../../platform/queues.ts';
import { MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import type { PublicTable } from '../../tables/table.ts';
import { type Caller, ownerOf } from '../caller.ts';
import { roleRefusal, vet } from './access.ts';
import { createHolds } from './holds.ts';
import type { Live, LiveNeeds, LiveOptions, Page } from './interface.ts';
import { createPasses, OPEN_FOR_MS, type Pass } from './passes.ts';
import { createPolling } from './polling.ts';
import { createVisit, type OpenVisit } from './visit.ts';

/** A process counts its own pages. A reload may arrive before the page that it replaces is known to have gone. */
export const MOST_PAGES_A_PASS = 3;
/** Anybody can ask to enter, so they must not take all of the database's connections. */
const ENTERING_AT_ONCE = 2;
const KEEP_OPEN_EVERY_MS = 20 * SECOND_MS;

/** Sets of visits, each under a key. */
function createIndex() {
  const sets = new Map<string, Set<OpenVisit>>();
  return {
    at: (key: string): OpenVisit[] => [...(sets.get(key) ?? [])],
    add: (key: string, visit: OpenVisit): void => void sets.set(key, (sets.get(key) ?? new Set()).add(visit)),
    remove(key: string, visit: OpenVisit): void {
      if (sets.get(key)?.delete(visit) && sets.get(key)?.size === 0) sets.delete(key);
    },
  };
}

const keyOf = ({ guildId, memberId }: Owner): string => `${guildId}:${memberId}`;

interface Surroundings extends Omit<LiveNeeds, 'passes' | 'revoke'> {
  onWalletChange(listener: (owner: Owner) => void): void;
  onServerChange(listener: (guildId: string) => void): void;
}

/** Without `options` the operator offers no page, and only old passes are pruned. */
export function createLive(given: Surroundings, options: LiveOptions | undefined): Live {
  const { db, time, log, shards, runtime, play, background } = given;
  const passes = createPasses(db, time);
  const needs: LiveNeeds = { ...given, passes, revoke };
  const visits = new Set<OpenVisit>();
  const [byTable, byMember] = [createIndex(), createIndex()];
  const holds = createHolds<OpenVisit>(runtime.clocks);
  const polling = createPolling(needs, options?.isShared ?? false, visits);
  const [entering, writes] = [pLimit(ENTERING_AT_ONCE), createQueues()];

  const pagesOf = (pass: Pass): OpenVisit[] =>
    byMember.at(keyOf(pass)).filter((visit) => visit.pass.linkHash === pass.linkHash);

  async function revoke(linkHash: string): Promise<void> {
    const ending = [...visits].filter(({ pass }) => pass.linkHash === linkHash);
    await passes.end(linkHash).finally(() => {
      for (const visit of ending) visit.end('noAccess');
    });
  }

  /** Tells other processes how the pass's pages here stand. Writes take turns, so the last one is the newest. */
  function publish(pass: Pass): Promise<void> {
    // A write that has not begun will say all that this one would.
    if (writes.length(pass.linkHash) > 1) return Promise.resolve();
    const writing = writes.run(pass.linkHash, () => {
      const pages = pagesOf(pass);
      const showing = isServedBy(shards, pass.guildId) ? [] : pages.flatMap((visit) => visit.awaited());
      const openUntil = new Date(time.now() + (pages.length > 0 ? OPEN_FOR_MS : 0));
      return passes.update(pass.linkHash, { showing, openUntil });
    });
    return background.track(writing).catch((error: unknown) => log.debug({ error }, 'a pass was not updated'));
  }

  function open(pass: Pass, page: Page): OpenVisit {
    const visit: OpenVisit = createVisit(needs, pass, page, {
      moved(from) {
        byTable.remove(from, visit);
        byTable.add(visit.tableId(), visit);
      },
      awaitedChanged() {
        if (isServedBy(shards, pass.guildId)) holds.set(visit, visit.tableId(), visit.awaited());
        else void publish(pass);
      },
      left() {
        visits.delete(visit);
        byTable.remove(visit.tableId(), visit);
        byMember.remove(keyOf(pass), visit);
        void publish(pass);
      },
    });
    visits.add(visit);
    byTable.add(pass.tableId, visit);
    byMember.add(keyOf(pass), visit);
    for (const oldest of pagesOf(pass).slice(0, -MOST_PAGES_A_PASS)) oldest.end('openedElsewhere');
    return visit;
  }

  /** A press shows that its member sees the channel that it came from. A panel can be in another than its table. */
  async function refusalFor(who: Caller, table: PublicTable): Promise<Refusal | null> {
    if (who.isInTimeout) return { refused: 'inTimeout' };
    const lacking = roleRefusal(await given.settingsAt(table), who.guildId, who.roleIds);
    if (lacking) return 'roleId' in lacking && who.isDeleted?.(lacking.roleId) ? { refused: 'roleDeleted' } : lacking;
    if (who.channelId === table.channelId) return null;
    const verdict = await vet(needs, table, who.player.id);
    if (verdict === 'unknown') return { refused: 'busy' };
    return isRefusal(verdict) ? verdict : null;
  }

  runtime.onAnyChange((table) => {
    for (const visit of byTable.at(table.id)) visit.see(table);
  });
  given.onWalletChange((owner) => {
    for (const visit of byMember.at(keyOf(owner))) visit.doubt();
  });
  // An import or a new season changes many wallets, and names none.
  given.onServerChange(() => visits.size > 0 && polling.wake());

  const pruning: Chore = { name: 'pruning passes', everyMs: 10 * MINUTE_MS, run: passes.prune };
  const keeping: Chore = {
    name: 'live pages',
    everyMs: KEEP_OPEN_EVERY_MS,
    async run() {
      // Another process may have issued a pass, or this one before a restart.
      if (options?.isShared) polling.wake();
      if (visits.size > 0) await passes.keepOpen([...visits].map(({ pass }) => pass.linkHash));
    },
  };
  if (options?.isShared) polling.wake();

  return {
    async issueLink(who, at, locale) {
      const owner = ownerOf(who);
      const { table, refusal } = await play.view(owner, at);
      if (refusal || !table) return refusal ?? { refused: 'tableClosed' };
      if (table.ownerId !== null) return { refused: 'wrongTable' };
      const barred = await refusalFor(who, table);
      if (barred) return barred;

      await given.ensureWallet(who);
      const member = { player: who.player, roleIds: who.roleIds };
      const secret = await passes.issue({ ...owner, tableId: table.id, locale, member });
      for (const visit of byMember.at(keyOf(owner))) visit.end('passOver');
      if (options?.isShared) polling.wake();
      return { secret };
    },

    async enter(keys, page) {
      const pass = await entering(() => passes.find(keys));
      if (!pass) {
        page.ended(keys.link === undefined ? 'passOver' : 'badLink');
        return null;
      }
      if (!page.mayEnter(pass)) return null;
      const visit = open(pass, page);
      try {
        await Promise.all([publish(pass), visit.begin()]);
      } catch (error) {
        visit.leave();
        throw error;
      }
      if (options?.isShared) polling.wake();
      return visits.has(visit) ? visit : null;
    },

    hasPageOpen: async (owner, tableId) => options !== undefined && passes.isOpenAt(owner, tableId),
    chores: options ? [pruning, keeping] : [pruning],
    stop() {
      polling.stop();
      for (const visit of visits) visit.leave();
    },
  };
}
