// A challenge is one toss between two members at even money. Its table is used once.
import * as z from 'zod';
import {
  type Actor,
  type Chips,
  type Clock,
  type Context,
  type FundsRefusal,
  type PlayerId,
  type PlayerResult,
  type Seat,
  type Step,
  step,
} from '../game.ts';
import { amountSchema } from '../shared/amount.ts';
import { type BetLimits, type BetRefusal, betFor } from '../shared/bet-limits.ts';
import { playerSchema, positiveChips } from '../shared/state.ts';
import { type Side, sideDrawnBy, sideSchema, type Toss } from './coin.ts';

export const CHALLENGE_SECONDS = 60;

const CALLED_OFF = ['declined', 'expired', 'withdrawn', 'stopped'] as const;

/** `stopped` covers a closing, and a challenger who may no longer play. It does not say which, as that is private. */
export type CalledOff = (typeof CALLED_OFF)[number];

export const challengeSchema = z.object({
  roundId: z.string(),
  challenger: playerSchema,
  opponent: playerSchema,
  bet: positiveChips,
  /** The challenger's side. The opponent has the other. */
  call: sideSchema,
  /** Null while the challenge stands. */
  ending: z.union([sideSchema, z.enum(CALLED_OFF)]).nullable(),
});

/** Nothing in it is hidden, so it is its own view. */
export type Challenge = z.infer<typeof challengeSchema>;

export const challengeAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('challenge'), opponent: playerSchema, amount: amountSchema, call: sideSchema }),
  z.object({ type: z.enum(['accept', 'decline']) }),
]);

export type ChallengeAction = z.infer<typeof challengeAction>;

export type ChallengeEvent = { audience: 'everyone' } & (
  | { type: 'roundStarted'; playerId: PlayerId; bet: Chips; opponentId: PlayerId; call: Side }
  | { type: 'accepted' | 'declined' | 'withdrawn'; playerId: PlayerId }
  | { type: 'roundEnded'; outcome: Toss; results: PlayerResult[] }
  | { type: 'roundEnded'; outcome: null; why: CalledOff; results: [] }
);

export type ChallengeRefusal =
  | { refused: 'ownChallenge' }
  | { refused: 'challengeStanding' }
  | { refused: 'challengeOver' }
  | { refused: 'notChallenged' }
  | { refused: 'newAccount'; isOwn: boolean }
  | { refused: 'cannotMatch'; needed: Chips; wallet: Chips };

export type ChallengeStep = Step<Challenge, ChallengeEvent>;

export const isStanding = (challenge: Challenge | null): challenge is Challenge & { ending: null } =>
  challenge?.ending === null;

export function offer(
  { player, wallet }: Actor,
  { opponent, amount, call }: ChallengeAction & { type: 'challenge' },
  { config, roundId, standingOf }: Context<BetLimits>,
): ChallengeStep | ChallengeRefusal | BetRefusal | FundsRefusal {
  if (opponent.id === player.id) return { refused: 'ownChallenge' };
  const tooNew = [player, opponent].find(({ id }) => standingOf(id).isNewAccount);
  if (tooNew) return { refused: 'newAccount', isOwn: tooNew === player };
  const asked = betFor(amount, config, { wallet, allowance: standingOf(player.id).allowance });
  if ('refused' in asked) return asked;
  const { bet } = asked;
  if (bet > wallet) return { refused: 'noFunds', needed: bet, wallet };
  return step<Challenge, ChallengeEvent>(
    { roundId, challenger: player, opponent, bet, call, ending: null },
    [{ kind: 'stake', playerId: player.id, amount: bet }],
    [{ type: 'roundStarted', audience: 'everyone', playerId: player.id, bet, opponentId: opponent.id, call }],
  );
}

export function accept(
  challenge: Challenge,
  { player, wallet }: Actor,
  { standingOf, pack }: Context<unknown>,
): ChallengeStep | ChallengeRefusal {
  const { challenger, bet, call } = challenge;
  const [own, other] = [standingOf(player.id), standingOf(challenger.id)];
  if (other.bar || other.isNewAccount) return callOff(challenge, 'stopped');
  if (own.isNewAccount) return { refused: 'newAccount', isOwn: true };
  // The ledger refuses a member who is stopped, and names the reason, which more chips would not remove.
  const isStopped = own.bar === 'break' || own.bar === 'frozen';
  if (bet > wallet && !isStopped) return { refused: 'cannotMatch', needed: bet, wallet };

  const side = sideDrawnBy(pack);
  const [winnerId, loserId] = side === call ? [challenger.id, player.id] : [player.id, challenger.id];
  const results = [challenger.id, player.id].map((playerId) => ({
    playerId,
    staked: bet,
    net: playerId === winnerId ? bet : -bet,
  }));
  return step<Challenge, ChallengeEvent>(
    { ...challenge, ending: side },
    [
      { kind: 'stake', playerId: player.id, amount: bet },
      { kind: 'pot', playerId: loserId, toId: winnerId, amount: bet },
      { kind: 'payout', playerId: winnerId, amount: 2 * bet },
    ],
    [
      { type: 'accepted', audience: 'everyone', playerId: player.id },
      { type: 'roundEnded', audience: 'everyone', outcome: { call, side }, results },
    ],
  );
}

/** Returns the stake. Nobody has played, so the round counts in nobody's figures. */
export function callOff(challenge: Challenge, why: CalledOff): ChallengeStep {
  const { challenger, opponent, bet } = challenge;
  const playerId = why === 'declined' ? opponent.id : challenger.id;
  const moves: ChallengeEvent[] =
    why === 'declined' || why === 'withdrawn' ? [{ type: why, audience: 'everyone', playerId }] : [];
  return step<Challenge, ChallengeEvent>(
    { ...challenge, ending: why },
    [{ kind: 'refund', playerId: challenger.id, amount: bet }],
    [...moves, { type: 'roundEnded', audience: 'everyone', outcome: null, why, results: [] }],
  );
}

export const CHALLENGE_CLOCK = 'challenge';

export const clocksOf = (challenge: Challenge | null): Clock[] =>
  isStanding(challenge)
    ? [{ key: CHALLENGE_CLOCK, durationMs: CHALLENGE_SECONDS * 1000, turnOf: challenge.opponent.id }]
    : [];

/** The opponent stakes and is paid in one step, so they never have a seat. */
export const seatsOf = (challenge: Challenge | null): Seat[] =>
  isStanding(challenge) ? [{ index: 0, playerId: challenge.challenger.id, chips: challenge.bet }] : [];
