import { z } from 'zod';
import { isServedBy } from '../../db/shards.ts';
import { findGame } from '../../games/definition.ts';
import type { Chips } from '../../games/game.ts';
import type { Chore } from '../../platform/chores.ts';
import { SECOND_MS } from '../../platform/time.ts';
import { overridesIn } from '../../settings/values.ts';
import { type Admin, type Caller, ownerOf } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest, isDiscordId } from '../requests.ts';
import { actionBy, type StaffRecord } from '../staff/record.ts';
import { catchUp, readCounted, readTotals, serversBehind } from './counting.ts';
import { type BoardChoice, type BoardPage, boardIdsOf, readChosenBoard } from './leaderboard.ts';
import { type MemberStats, readMemberStats } from './member-stats.ts';
import { type People, readWealth } from './people.ts';
import { presentPeriod, SPANS, type Span, seasonEnds } from './periods.ts';
import { type ExpectedEdge, expectedEdgeOf, type GameResult, type Report, readReport } from './report.ts';
import { callSeason, finishSeason, presentSeason, type Season, serversEndingSeasons } from './season.ts';

export interface Leaderboard extends BoardPage {
  board: string;
  /** It is `season` where the board has no such period as was asked for. */
  when: BoardChoice['when'];
  /** When each past season ended, oldest first. */
  seasonEnds: number[];
}

export interface CasinoReport extends Omit<Report, 'activity'> {
  people: People;
  span: Span;
  /** When the period began. Null if it goes back to the server's first chip. */
  since: number | null;
  games: (GameResult & { edge: ExpectedEdge | null })[];
}

export type SeasonEnd =
  | { record: StaffRecord; hasNextBegun: boolean }
  | { refused: 'ending'; number: number }
  | { refused: 'endedAlready' }
  | BadRequest;

/** Leaderboards, members' records, the admins' report, and seasons. */
export interface Standings {
  /** The first page of the richest. It opens the caller's wallet first, so that they are on it. */
  openLeaderboard(who: Caller): Promise<Leaderboard>;
  leaderboard(who: Caller, choice: BoardChoice): Promise<Leaderboard | BadRequest>;
  /** Any member may see any other's record in the same server. */
  stats(who: Caller, memberId: string): Promise<MemberStats | { refused: 'noRecord' }>;
  report(admin: Admin, span: string): Promise<CasinoReport | BadRequest>;
  /** The season under way, and what ending it would set every wallet to. */
  season(admin: Admin): Promise<Season & { startingChips: Chips }>;
  /**
   * It takes the season's number, so that two admins who both decide to end it cannot end two. If the next
   * season cannot begin at once, `whenBegun` is called once it has, unless this process stops first. The log is told
   * in any case.
   */
  endSeason(admin: Admin, number: number, whenBegun?: () => Promise<void>): Promise<SeasonEnd>;
  chores: Chore[];
}

const SEASON_NUMBER = z.int().min(1);

export function createStandings(needs: UseCaseNeeds): Standings {
  const { db, time, log, shards, games, runtime, settingsAt, ensureWallet, background } = needs;
  const boardChoice = z.object({
    board: z.enum(boardIdsOf(games)),
    when: z.union([z.enum(SPANS), SEASON_NUMBER]),
    page: z.union([z.literal('own'), z.int32().min(0)]),
  });

  const waitingForSeason = new Map<string, () => Promise<void>>();

  async function readLeaderboard(who: Caller, choice: BoardChoice): Promise<Leaderboard> {
    const found = await readTotals(db, who.guildId, (tx) => readChosenBoard(tx, ownerOf(who), choice, time.now()));
    needs.noteShown(
      who.guildId,
      found.placings.filter((placing) => placing !== found.own),
    );
    return { ...found, board: choice.board };
  }

  /** After a failure the order still stands, and the chore tries again. */
  async function tryFinishingSeason(guildId: string): Promise<boolean> {
    try {
      await needs.reconsiderTournaments(guildId);
      const isFinished = await finishSeason(db, runtime, guildId, new Date(time.now()));
      if (isFinished) needs.serverChanged(guildId);
      return isFinished;
    } catch (error) {
      log.warn({ error, guildId }, 'a season could not be finished yet');
      return false;
    }
  }

  async function tellOfNewSeasons(): Promise<void> {
    for (const [guildId, whenBegun] of waitingForSeason) {
      if ((await presentSeason(db, guildId, new Date(time.now()))).isEnding) continue;
      waitingForSeason.delete(guildId);
      await whenBegun();
    }
  }

  /** Whoever asks for a total first counts what is left, so this chore only keeps that backlog short. */
  const counting: Chore = {
    name: 'totals',
    everyMs: 15 * SECOND_MS,
    async run() {
      for (const guildId of await serversBehind(db))
        if (isServedBy(shards, guildId) && !background.isStopped()) await background.track(catchUp(db, guildId));
    },
  };

  /** It finishes the seasons that were waiting for a round, or were cut short by a crash. */
  const finishingSeasons: Chore = {
    name: 'seasons',
    everyMs: 5 * SECOND_MS,
    async run() {
      for (const guildId of await serversEndingSeasons(db))
        if (isServedBy(shards, guildId)) await tryFinishingSeason(guildId);
      await background.track(tellOfNewSeasons());
    },
  };

  return {
    async openLeaderboard(who) {
      await ensureWallet(who);
      return readLeaderboard(who, { board: 'richest', when: 'season', page: 0 });
    },
    async leaderboard(who, choice) {
      const { data } = boardChoice.safeParse(choice);
      return data ? readLeaderboard(who, data) : BAD_REQUEST;
    },
    async stats(who, memberId) {
      const { guildId, player } = who;
      // Looking someone else up must not give them their starting chips.
      if (memberId === player.id) await ensureWallet(who);
      const found =
        isDiscordId(memberId) && (await readTotals(db, guildId, (tx) => readMemberStats(tx, { guildId, memberId })));
      return found || { refused: 'noRecord' };
    },
    async report({ guildId }, wanted) {
      const span = SPANS.find((known) => known === wanted);
      if (!span) return BAD_REQUEST;
      await catchUp(db, guildId);
      // Reading every balance takes longest in a large server, so it runs beside the rest.
      const [wealth, { activity, ...found }, overrides] = await Promise.all([
        readWealth(db, guildId),
        readCounted(db, async (tx) => {
          const period = presentPeriod(span, time.now(), await seasonEnds(tx, guildId));
          return { since: period.since, ...(await readReport(tx, guildId, period)) };
        }),
        overridesIn(db, guildId),
      ]);
      return {
        ...found,
        people: { ...activity, ...wealth },
        span,
        games: found.games.map((result) => {
          const game = findGame(games, result.game);
          return { ...result, edge: game ? expectedEdgeOf(game, overrides) : null };
        }),
      };
    },
    async season(admin) {
      const { 'economy.starting_chips': startingChips } = await settingsAt(admin);
      return { ...(await presentSeason(db, admin.guildId, new Date(time.now()))), startingChips };
    },
    async endSeason(admin, number, whenBegun) {
      if (!SEASON_NUMBER.safeParse(number).success) return BAD_REQUEST;
      const action = actionBy(admin, '/casino season', time);
      const record = await callSeason(db, action, number);
      if (record) {
        const hasNextBegun = await tryFinishingSeason(admin.guildId);
        if (whenBegun && !hasNextBegun) waitingForSeason.set(admin.guildId, whenBegun);
        return { record, hasNextBegun };
      }
      const present = await presentSeason(db, admin.guildId, action.at);
      if (present.isEnding) return { refused: 'ending', number: present.number };
      return number < present.number ? { refused: 'endedAlready' } : BAD_REQUEST;
    },
    chores: [counting, finishingSeasons],
  };
}
