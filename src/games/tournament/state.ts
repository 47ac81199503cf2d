import * as z from 'zod';
import { isHousePlayer, type PlayerId } from '../game.ts';
import { counter, playerSchema, seatIndex, storedAs } from '../shared/state.ts';
import { levelMs } from './structure.ts';
import { cancelCause, houseBar, type Notice, noticeSchema, termsSchema } from './terms.ts';

const entrant = z.object({
  player: playerSchema,
  /** It is as of their last finished hand. */
  stack: counter,
  isAbsent: z.boolean(),
  /** Where they belong. Everyone who is still in has a seat throughout play. */
  seat: z.object({ tableId: z.string(), chair: seatIndex }).nullable(),
  /**
   * The table that has them, or may have. No other table is told of them until this one has let them go, which is why
   * nobody is ever at two. While they are `isLeaving`, its order leaves them out.
   */
  heldBy: z.object({ tableId: z.string(), isLeaving: z.boolean() }).nullable(),
  /** The last table that they were told to go to. */
  toldOf: z.string().nullable(),
  /** Their stack at the deal of the hand that they lost it in, until they are given a place. */
  lostStack: counter.nullable(),
  /** It is set once they are out. A higher figure is a better finish, and equal figures are a tie. */
  outlasted: counter.nullable(),
});

const table = z.object({
  id: z.string(),
  number: counter,
  /** It is null until a place has been made for it. */
  channelId: z.string().nullable(),
  /** It is meant for the tournament's own channel, and not for a thread. */
  isHome: z.boolean(),
  /** How often it has lost its place and been opened again. */
  reopenings: counter,
  /** It takes nobody new, and closes once its players have gone. */
  isBreaking: z.boolean(),
  order: z.object({ number: counter, deals: z.boolean(), level: counter, isHandForHand: z.boolean() }),
  /** It has reported on its order, so it is between hands. */
  isDone: z.boolean(),
  bigBlindChair: seatIndex.nullable(),
});

const schema = z.object({
  terms: termsSchema,
  status: z.enum(['registering', 'playing', 'finished', 'cancelled']),
  createdAt: z.number(),
  startedAt: z.number().nullable(),
  endedAt: z.number().nullable(),
  cancelCause: cancelCause.nullable(),
  houseBar: houseBar.nullable(),
  isReminded: z.boolean(),
  isEntryClosed: z.boolean(),
  isPaused: z.boolean(),
  /** The time played up to the moment `at`. It is negative while entrants are finding their seats. */
  clock: z.object({ playedMs: z.number(), at: z.number(), isRunning: z.boolean() }),
  /** They are in order of entry. */
  entrants: z.array(entrant),
  tables: z.array(table),
  notices: z.array(noticeSchema),
  lastNoticeId: counter,
});

export type Entrant = z.infer<typeof entrant>;
export type TournamentTable = z.infer<typeof table>;
export type TournamentState = z.infer<typeof schema>;

export const STORED = storedAs(schema, 1);

/** All that a tournament may know of the outside world. */
export interface Outside {
  /** In epoch milliseconds. */
  now: number;
  /** The tournament's own channel. */
  channelId: string;
  /** Play is paused, or members cannot reach the bot. */
  isHeld: boolean;
  /** Draws a lot from 0 to count - 1. Members must not be able to foresee it. */
  lot(count: number): number;
  newTableId(): string;
}

export const isOver = ({ status }: Pick<TournamentState, 'status'>): boolean =>
  status === 'finished' || status === 'cancelled';

export const stillIn = ({ entrants }: TournamentState): Entrant[] =>
  entrants.filter(({ outlasted }) => outlasted === null);

export const membersAmong = (entrants: readonly Entrant[]): PlayerId[] =>
  entrants.map(({ player }) => player.id).filter((id) => !isHousePlayer(id));

export const entrantOf = ({ entrants }: TournamentState, playerId: PlayerId): Entrant | undefined =>
  entrants.find(({ player }) => player.id === playerId);

export const tableOf = ({ tables }: TournamentState, tableId: string | undefined): TournamentTable | undefined =>
  tables.find(({ id }) => id === tableId);

export const seatedAt = ({ entrants }: TournamentState, { id }: TournamentTable): Entrant[] =>
  entrants.filter(({ seat }) => seat?.tableId === id);

export const heldAt = ({ entrants }: TournamentState, { id }: TournamentTable, isLeaving: boolean): Entrant[] =>
  entrants.filter(({ heldBy }) => heldBy?.tableId === id && heldBy.isLeaving === isLeaving);

export const levelOf = ({ clock, terms }: TournamentState): number =>
  Math.floor(Math.max(0, clock.playedMs) / levelMs(terms.speed)) + 1;

export function levelEndsAt(state: TournamentState): number | null {
  const { isRunning, at, playedMs } = state.clock;
  return isRunning ? at - playedMs + levelOf(state) * levelMs(state.terms.speed) : null;
}

/** When the first hand will be dealt, while entrants are finding their seats. */
export const dealsAt = ({ clock }: TournamentState): number | null =>
  clock.isRunning && clock.playedMs < 0 ? clock.at - clock.playedMs : null;

/** Takes the entrant's seat away. Their table must be between hands, or about to close. */
export function unseat(entrant: Entrant): void {
  entrant.seat = null;
  if (entrant.heldBy) entrant.heldBy.isLeaving = true;
}

type Unnumbered<Each> = Each extends unknown ? Omit<Each, 'id'> : never;

export function notify(state: TournamentState, notice: Unnumbered<Notice>): void {
  state.lastNoticeId += 1;
  state.notices.push({ ...notice, id: state.lastNoticeId });
}
