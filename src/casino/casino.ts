import { randomInt } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { servers } from '../db/schema/settings.ts';
import type { Shards } from '../db/shards.ts';
import { finishErasures } from '../economy/erasure.ts';
import { ensureWallet, type Owner } from '../economy/wallets.ts';
import type { GameDefinition, Games, GameTypes } from '../games/definition.ts';
import type { Chore } from '../platform/chores.ts';
import { createPendingWork } from '../platform/pending-work.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { type AllSettings, allSettingsOf } from '../settings/all-settings.ts';
import type { Settings } from '../settings/casino-settings.ts';
import { publicLocale } from '../settings/language.ts';
import { loadSettings, overridesIn, SERVER, valuesIn } from '../settings/values.ts';
import { claim } from '../tables/claims.ts';
import { tablesIn } from '../tables/directory.ts';
import { prune } from '../tables/pruning.ts';
import { createRuntime, type Runtime, type RuntimeNeeds } from '../tables/runtime.ts';
import type { Place } from '../tables/table.ts';
import { type BalanceApi, createBalanceApi } from './api/api.ts';
import type { Caller, Rank, Staff } from './caller.ts';
import { createHistory, type History } from './history/history.ts';
import { createImportExport, type ImportExport } from './import-export/import-export.ts';
import type { Live, LiveOptions } from './live/interface.ts';
import { createLive } from './live/live.ts';
import { createLobbies, type Lobbies } from './lobbies.ts';
import { createMembers, type Members } from './members.ts';
import type { UseCaseNeeds } from './needs.ts';
import { createNotices, type Notices } from './notices.ts';
import { createPlay, type Play } from './play.ts';
import { NO_ROSTER, type Roster } from './roster.ts';
import { createServers, type Servers } from './servers.ts';
import { createShares, type Shares } from './shares.ts';
import { createRoles, type Roles } from './shop/roles.ts';
import { createShop, type Shop } from './shop/shop.ts';
import { createStaffTools, type StaffTools } from './staff/staff.ts';
import { createLookUps } from './standings/hidden.ts';
import { createStandings, type Standings } from './standings/standings.ts';
import type { Tournaments } from './tournaments/interface.ts';
import { createTournaments } from './tournaments/tournaments.ts';

/** Everything that members and staff can do. Discord is one door into it, and it knows nothing of any door. */
export interface Casino {
  games: Games;
  allSettings: AllSettings;
  play: Play;
  members: Members;
  roles: Roles;
  shop: Shop;
  history: History;
  standings: Standings;
  staff: StaffTools;
  tournaments: Tournaments;
  notices: Notices;
  lobbies: Lobbies;
  servers: Servers;
  shares: Shares;
  importExport: ImportExport;
  api: BalanceApi;
  live: Live;
  /** The caller as staff, or null if they are below that rank. */
  authorise<Needed extends Rank>(who: Caller, needed: Needed): Promise<Staff<Needed> | null>;
  settingsAt(place: Place): Promise<Settings>;
  /** The server's `economy.currency`. Every reply needs it, so it is remembered. */
  currencyIn(guildId: string): Promise<string>;
  /**
   * The locale and currency of public messages. `casino.language` comes before the server's own locale, which is read
   * from the database unless the door knows it.
   */
  voiceIn(guildId: string, serverLocale?: string): Promise<{ locale: string | null; currency: string }>;
  gameSettingsAt<T extends GameTypes>(game: GameDefinition<T>, place: Place): Promise<T['settings']>;
  /** True for only the first to ask. In a rolling upgrade, two processes get every request. */
  claim(requestId: string): Promise<boolean>;
  /** Stores the locale in which a server's tables are shown. It writes only when the locale has changed. */
  noteServerLocale(guildId: string, locale: string): Promise<void>;
  onWalletChange(listener: (owner: Owner) => void): void;
  /** The listener hears of changes that touch no table and no one wallet, such as a setting, an import or a new season. */
  onServerChange(listener: (guildId: string) => void): void;
  /** The listener is called after a commit that has left messages in the feed's outbox. */
  onFeedMessages(listener: () => void): void;
  /** Whoever runs the casino must run these. */
  chores: readonly Chore[];
  counts: Runtime['counts'];
  isIdle: Runtime['isIdle'];
  stop: Runtime['stop'];
}

export interface CasinoNeeds extends RuntimeNeeds {
  shards: Shards;
  roster?: Roster;
  /** It is given if the operator serves the live page. */
  live?: LiveOptions;
}

const SERVERS_REMEMBERED = 10_000;

export function createCasino(options: CasinoNeeds, runtime: Runtime = createRuntime(options)): Casino {
  const { db, time, log, shards, games, isReachable = () => true, chance = Math.random, lot = randomInt } = options;
  const background = createPendingWork();
  let isStopped = false;
  const walletListeners: ((owner: Owner) => void)[] = [];
  const serverListeners: ((guildId: string) => void)[] = [];
  const storedLocales = new LRUCache<string, string>({ max: SERVERS_REMEMBERED });
  // They expire because another process may change one, as in a rolling upgrade.
  const voices = new LRUCache<string, { currency: string; language: string }>({
    max: SERVERS_REMEMBERED,
    ttl: MINUTE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(guildId) {
      const settings = await loadSettings(db, guildId, SERVER);
      return { currency: settings['economy.currency'], language: settings['casino.language'] };
    },
  });

  const needs: UseCaseNeeds = {
    ...{ db, time, log, shards, games, runtime },
    roster: options.roster ?? NO_ROSTER,
    noteShown: (guildId, shown) => lookUps.noteShown(guildId, shown),
    background: { track: background.track, isStopped: () => isStopped },
    allSettings: allSettingsOf(games),
    settingsAt: ({ guildId, homeChannelId }) => loadSettings(db, guildId, homeChannelId),
    async ensureWallet(who) {
      const startingChips = async () => (await needs.settingsAt(who))['economy.starting_chips'];
      const balance = await ensureWallet(db, who.guildId, who.player, time.now(), startingChips);
      // The member may be new to the standings, or back on them, or have another name.
      needs.serverChanged(who.guildId);
      return balance;
    },
    serverChanged(guildId) {
      for (const listener of serverListeners) listener(guildId);
    },
    walletChanged(owner) {
      for (const listener of walletListeners) listener(owner);
    },
    async reconfigureTables(guildId, isConcerned) {
      // Every change of settings ends here.
      voices.delete(guildId);
      needs.serverChanged(guildId);
      const concerned = (await tablesIn(db, guildId)).filter(isConcerned);
      await Promise.all(concerned.map((table) => runtime.reconfigure(table.id)));
      await needs.reconsiderTournaments(guildId);
    },
    reconsiderTournaments: (guildId) => tournaments.reconsider(guildId),
  };

  async function authorise<Needed extends Rank>(who: Caller, needed: Needed): Promise<Staff<Needed> | null> {
    // An admin counts as a moderator too, since they could name their own role in `roles.moderator`.
    if (who.permission === 'admin') return { ...who, rank: 'admin' };
    if (needed === 'admin') return null;
    const isModerator =
      who.permission === 'moderator' || who.roleIds.includes((await needs.settingsAt(who))['roles.moderator']);
    return isModerator ? { ...who, rank: needed } : null;
  }

  const play = createPlay(needs);
  const tournaments = createTournaments({ ...needs, isReachable, chance, lot }, (who) => authorise(who, 'moderator'));
  runtime.onAnyChange(({ guildId }, { walletIds }) => {
    for (const memberId of walletIds) needs.walletChanged({ guildId, memberId });
  });
  const [history, standings, importExport] = [createHistory(needs), createStandings(needs), createImportExport(needs)];
  const [notices, shares] = [createNotices(needs), createShares(needs)];
  const members = createMembers(needs);
  const [roles, lookUps] = [createRoles(needs), createLookUps(needs)];
  const shared = {
    claim: (requestId) => claim(db, requestId, time.now()),
    onWalletChange: (listener) => void walletListeners.push(listener),
    onServerChange: (listener) => void serverListeners.push(listener),
  } satisfies Partial<Casino>;
  const live = createLive({ ...needs, ...shared, play, members }, options.live);
  const pruning: Chore = { name: 'pruning', everyMs: 60 * MINUTE_MS, run: () => prune(db, time.now()) };
  const erasing: Chore = { name: 'erasures', everyMs: 5 * MINUTE_MS, run: () => finishErasures(db) };

  return {
    games,
    allSettings: needs.allSettings,
    play,
    members,
    roles,
    shop: createShop(needs),
    history,
    standings,
    staff: createStaffTools(needs),
    tournaments: tournaments.tournaments,
    importExport,
    api: createBalanceApi(needs),
    live,
    notices,
    lobbies: createLobbies(needs),
    servers: createServers(needs),
    shares,

    authorise,
    settingsAt: needs.settingsAt,
    currencyIn: async (guildId) => (await voices.forceFetch(guildId)).currency,
    async voiceIn(guildId, serverLocale) {
      const { currency, language } = await voices.forceFetch(guildId);
      const locale = publicLocale(language, serverLocale ?? null);
      if (locale !== null) return { locale, currency };
      const [server] = await db.select().from(servers).where(eq(servers.guildId, guildId));
      return { locale: server?.locale ?? null, currency };
    },
    gameSettingsAt: async (game, { guildId, homeChannelId }) =>
      valuesIn(game.settings, await overridesIn(db, guildId), homeChannelId),
    ...shared,
    async noteServerLocale(guildId, locale) {
      if (storedLocales.get(guildId) === locale) return;
      await db
        .insert(servers)
        .values({ guildId, locale })
        .onConflictDoUpdate({ target: servers.guildId, set: { locale } });
      storedLocales.set(guildId, locale);
    },
    onFeedMessages: (listener) => runtime.onChange((_, { hasFeedMessages }) => hasFeedMessages && listener()),
    chores: [
      pruning,
      erasing,
      ...members.chores,
      lookUps.chore,
      ...history.chores,
      ...notices.chores,
      ...shares.chores,
      ...roles.chores,
      ...standings.chores,
      ...importExport.chores,
      ...tournaments.chores,
      ...live.chores,
    ],
    counts: runtime.counts,
    isIdle: () => runtime.isIdle() && tournaments.isIdle() && background.isIdle(),
    async stop() {
      isStopped = true;
      live.stop();
      await Promise.all([tournaments.stop(), runtime.stop(), background.settled()]);
    },
  };
}
