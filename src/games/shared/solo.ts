// The rules that solo games share: the bet and changing it, the stake, the payout and the round's record.
import * as z from 'zod';
import {
  type Actor,
  andThen,
  type Chips,
  type Context,
  type FundsRefusal,
  type Movement,
  type PlayerId,
  type PlayerResult,
  type Refusal,
  type RoundEvent,
  type Rules,
  type SeatRefusal,
  type Step,
  step,
} from '../game.ts';
import { type Amount, amountSchema } from './amount.ts';
import { type BetLimits, type BetRefusal, betFor, betLimitsSchema, nextBet, withinLimits } from './bet-limits.ts';
import { counter, positiveChips, storedAs } from './state.ts';

/** The types that one solo game brings. A game that settles as it starts has `never` for all that concerns a round. */
export interface SoloParts {
  /** What the member picks as they stake, such as a side. */
  choice: string;
  /** How a round came out. It is stored, recorded and shown whole. */
  outcome: unknown;
  /** A round that waits for the member. */
  round: unknown;
  roundView: unknown;
  /** What the member can do in such a round. */
  move: { type: string };
  event: RoundEvent;
  refusal: Refusal;
}

/** The parts of a game that settles as it starts. */
export interface InstantParts<Outcome, Choice extends string = never> extends SoloParts {
  choice: Choice;
  outcome: Outcome;
  round: never;
  roundView: never;
  move: never;
  event: never;
  refusal: never;
}

export interface Stake {
  playerId: PlayerId;
  bet: Chips;
}

/** `returned` is all that goes back to the wallet, so it is 0 for a loss and the bet for a push. */
export interface Settled<P extends SoloParts> {
  outcome: P['outcome'];
  returned: Chips;
  events?: P['event'][];
}

/** The round has either ended or waits for the member. */
export type Turn<P extends SoloParts> = Settled<P> | { round: P['round']; events?: P['event'][] };

/** How a round goes on, in a game that gives the member a decision. */
export interface Decisions<P extends SoloParts> {
  round: z.ZodType<P['round']>;
  /** How long a round may be left alone. Each move starts it again. */
  limitMs: number;
  move(round: P['round'], move: P['move'], stake: Stake, context: Context<unknown>): Turn<P> | P['refusal'];
  /** Ends the round as it stands: the clock has run out, the member has left, or the table is closing. */
  finish(round: P['round'], cause: 'clock' | 'leave' | 'close', stake: Stake, context: Context<unknown>): Settled<P>;
  view(round: P['round']): P['roundView'];
}

export interface SoloGame<P extends SoloParts> {
  outcome: z.ZodType<P['outcome']>;
  /** `choice` is undefined unless the member made one with this stake. */
  start(stake: Stake & { choice?: P['choice']; last?: P['outcome'] }, context: Context<unknown>): Turn<P>;
  decisions?: Decisions<P>;
}

export interface SoloResult<Outcome> {
  roundId: string;
  bet: Chips;
  returned: Chips;
  outcome: Outcome;
}

export interface SoloState<P extends SoloParts> {
  limits: BetLimits;
  /** What the next round will stake. */
  bet: Chips;
  /** It rises whenever the bet changes or a round starts, and `betSince` and `inPlay.since` are values of it. */
  moment: number;
  betSince: number;
  inPlay: (Stake & { since: number; moves: number; round: P['round'] }) | null;
  last: SoloResult<P['outcome']> | null;
}

export interface SoloView<P extends SoloParts> extends Pick<SoloState<P>, 'limits' | 'bet' | 'moment' | 'last'> {
  /** `clock` is the key of the clock that will end the round. */
  inPlay: { bet: Chips; round: P['roundView']; clock: string } | null;
}

export type SoloEvent<Outcome> = { audience: 'everyone' } & (
  | { type: 'roundStarted'; playerId: PlayerId; bet: Chips }
  | { type: 'roundEnded'; outcome: Outcome; results: PlayerResult[] }
);

/** Without an amount, `play` stakes the bet that is set. */
export type SoloAction<Choice = never> =
  | { type: 'play'; amount?: Amount; choice?: Choice }
  | { type: 'setBet'; amount: Amount }
  | { type: 'stepBet'; direction: 'up' | 'down' };

export type SoloRefusal = BetRefusal | { refused: 'roundInPlay' } | { refused: 'wouldFinish' } | { refused: 'noRound' };

export interface SoloRulesTypes<P extends SoloParts> {
  config: BetLimits;
  state: SoloState<P>;
  action: SoloAction<P['choice']> | P['move'];
  event: SoloEvent<P['outcome']> | P['event'];
  refusal: SoloRefusal | FundsRefusal | SeatRefusal | P['refusal'];
  /** Nobody watches a solo table. */
  tableView: null;
  seatView: SoloView<P>;
}

export const playAction = z.object({ type: z.literal('play'), amount: amountSchema.optional() });

/** A game's schema is a union of these, `playAction` and its own moves. */
export const betAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('setBet'), amount: amountSchema }),
  z.object({ type: z.literal('stepBet'), direction: z.enum(['up', 'down']) }),
]);

/** The key of the clock on a round that waits. It counts the moves, so that each one restarts the clock. */
const clockKey = (moves: number): string => `decision:${moves}`;

export function soloRules<P extends SoloParts>(game: SoloGame<P>): Rules<SoloRulesTypes<P>> {
  type T = SoloRulesTypes<P>;
  type State = SoloState<P>;
  type SoloStep = Step<State, T['event']>;
  const { decisions } = game;

  function start(state: State, by: Actor, choice: P['choice'] | undefined, context: Context<BetLimits>): SoloStep {
    const stake = { playerId: by.player.id, bet: state.bet };
    const staked: SoloStep = step(
      { ...state, moment: state.moment + 1 },
      [{ kind: 'stake', playerId: stake.playerId, amount: stake.bet }],
      [{ type: 'roundStarted', audience: 'everyone', ...stake }],
    );
    const turn = game.start({ ...stake, choice, last: state.last?.outcome }, context);
    return andThen(staked, (next) => afterTurn(next, { ...stake, since: next.moment, moves: 0 }, turn, context));
  }

  function afterTurn(
    state: State,
    play: Stake & { since: number; moves: number },
    turn: Turn<P>,
    { roundId }: Context<BetLimits>,
  ): SoloStep {
    const events = turn.events ?? [];
    if ('round' in turn) return step({ ...state, inPlay: { ...play, round: turn.round } }, [], events);
    const [{ playerId, bet }, { outcome, returned }] = [play, turn];
    const net = returned - bet;
    const movements: Movement[] = [
      { kind: net < 0 ? 'loss' : 'win', playerId, amount: Math.abs(net) },
      { kind: 'payout', playerId, amount: returned },
    ];
    return step<State, T['event']>({ ...state, inPlay: null, last: { roundId, bet, returned, outcome } }, movements, [
      ...events,
      { type: 'roundEnded', audience: 'everyone', outcome, results: [{ playerId, staked: bet, net }] },
    ]);
  }

  function finish(state: State, cause: 'clock' | 'leave' | 'close', context: Context<BetLimits>): SoloStep {
    const { inPlay } = state;
    if (!inPlay || !decisions) return step(state);
    return afterTurn(state, inPlay, decisions.finish(inPlay.round, cause, inPlay, context), context);
  }

  function actAtRest(
    stored: State,
    by: Actor,
    action: SoloAction<P['choice']>,
    context: Context<BetLimits>,
  ): SoloStep | T['refusal'] {
    const limits = context.config;
    const state = withLimits(stored, limits);
    if (action.type === 'stepBet') return step(withBet(state, nextBet(stored.bet, action.direction, limits)));
    // A bet that new limits have overtaken is refused and not adjusted, because the member has not seen the new one.
    const amount = action.amount ?? { kind: 'chips', chips: stored.bet };
    const asked = betFor(amount, limits, { wallet: by.wallet, allowance: context.standingOf(by.player.id).allowance });
    if ('refused' in asked) return asked;
    if (action.type === 'setBet') return step(withBet(state, asked.bet));
    if (asked.bet > by.wallet) return { refused: 'noFunds', needed: asked.bet, wallet: by.wallet };
    return start(withBet(state, asked.bet), by, action.choice, context);
  }

  return {
    ...storedAs(stateSchema(game), 1),
    open: ({ config }) => ({ limits: config, bet: config.least, moment: 0, betSince: 0, inPlay: null, last: null }),

    act(state, by, action, context) {
      const { inPlay } = state;
      if (action.type === 'join') return step(withLimits(state, context.config));
      if (isSoloAction<P>(action)) return inPlay ? { refused: 'roundInPlay' } : actAtRest(state, by, action, context);
      if (!decisions || inPlay?.playerId !== by.player.id) {
        return { refused: action.type === 'leave' ? 'notSeated' : 'noRound' };
      }
      if (action.type === 'leave') {
        return 'isSure' in action && action.isSure ? finish(state, 'leave', context) : { refused: 'wouldFinish' };
      }
      const turn = decisions.move(inPlay.round, action, inPlay, context);
      return 'refused' in turn ? turn : afterTurn(state, { ...inPlay, moves: inPlay.moves + 1 }, turn, context);
    },

    clocks: ({ inPlay }) =>
      inPlay && decisions ? [{ key: clockKey(inPlay.moves), durationMs: decisions.limitMs }] : [],
    expire: (state, _key, context) => finish(state, 'clock', context),
    reconfigure: (state, { config }) => step(withLimits(state, config)),
    close: (state, context) => finish(state, 'close', context),
    // A stake is stale only if the bet has changed, so that quick taps on Again need not wait for each result.
    decidingSince: ({ betSince, inPlay }, _playerId, action) =>
      action?.type === 'play' ? betSince : (inPlay?.since ?? 0),
    seats: ({ inPlay }) => (inPlay ? [{ index: 0, playerId: inPlay.playerId, chips: inPlay.bet }] : []),
    tableView: () => null,
    seatView: ({ limits, bet, moment, last, inPlay }) => ({
      limits,
      bet,
      moment,
      last,
      inPlay:
        inPlay && decisions
          ? { bet: inPlay.bet, round: decisions.view(inPlay.round), clock: clockKey(inPlay.moves) }
          : null,
    }),
  };
}

function isSoloAction<P extends SoloParts>(action: { type: string }): action is SoloAction<P['choice']> {
  return ['play', 'setBet', 'stepBet'].includes(action.type);
}

function withBet<P extends SoloParts>(state: SoloState<P>, bet: Chips): SoloState<P> {
  return bet === state.bet ? state : { ...state, bet, moment: state.moment + 1, betSince: state.moment + 1 };
}

function withLimits<P extends SoloParts>(state: SoloState<P>, { least, most, unit }: BetLimits): SoloState<P> {
  const limits = { least, most, unit };
  return withBet({ ...state, limits }, withinLimits(state.bet, limits));
}

function stateSchema<P extends SoloParts>({ outcome, decisions }: SoloGame<P>): z.ZodType<SoloState<P>> {
  const round = decisions?.round ?? z.never();
  return z.object({
    limits: betLimitsSchema,
    bet: positiveChips,
    moment: counter,
    betSince: counter,
    inPlay: z.object({ playerId: z.string(), bet: positiveChips, since: counter, moves: counter, round }).nullable(),
    last: z.object({ roundId: z.string(), bet: positiveChips, returned: counter, outcome }).nullable(),
  });
}
