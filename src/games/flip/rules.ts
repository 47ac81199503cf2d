import * as z from 'zod';
import { type Actor, type Context, isRefusal, type Rules, type SeatAction, type StepOf, step } from '../game.ts';
import type { BetLimits } from '../shared/bet-limits.ts';
import { betAction, type InstantParts, playAction, type SoloRulesTypes, soloRules } from '../shared/solo.ts';
import { storedAs } from '../shared/state.ts';
import {
  accept,
  type CalledOff,
  type Challenge,
  type ChallengeAction,
  type ChallengeEvent,
  type ChallengeRefusal,
  callOff,
  challengeAction,
  challengeSchema,
  clocksOf,
  isStanding,
  offer,
  seatsOf,
} from './challenge.ts';
import { returnOf, type Side, sideDrawnBy, sideSchema, type Toss, tossSchema } from './coin.ts';

export type FlipParts = InstantParts<Toss, Side>;

type House = SoloRulesTypes<FlipParts>;

export interface FlipRulesTypes {
  config: BetLimits & { isChallenge: boolean };
  /** A table uses one of the two parts, as its config says. */
  state: { house: House['state']; challenge: Challenge | null };
  action: House['action'] | ChallengeAction;
  event: House['event'] | ChallengeEvent;
  refusal: House['refusal'] | ChallengeRefusal;
  tableView: Challenge | null;
  seatView: House['seatView'];
}

type State = FlipRulesTypes['state'];
type Result = StepOf<FlipRulesTypes> | FlipRulesTypes['refusal'];

export const flipAction = z.discriminatedUnion('type', [
  playAction.extend({ choice: sideSchema.optional() }),
  betAction,
  challengeAction,
]);

const house = soloRules<FlipParts>({
  outcome: tossSchema,
  start({ bet, choice, last }, context) {
    const toss = { call: choice ?? last?.call ?? 'heads', side: sideDrawnBy(context.pack) };
    return { outcome: toss, returned: returnOf(toss, bet) };
  },
});

const isChallengeAction = (action: { type: string }): action is ChallengeAction =>
  ['challenge', 'accept', 'decline'].includes(action.type);

function actInChallenge(
  challenge: Challenge | null,
  by: Actor,
  action: FlipRulesTypes['action'] | SeatAction,
  context: Context<BetLimits>,
): ReturnType<typeof offer> | { refused: 'notSeated' } {
  if (action.type === 'challenge') {
    if (!challenge) return offer(by, action, context);
    return { refused: isStanding(challenge) ? 'challengeStanding' : 'challengeOver' };
  }
  if (action.type === 'leave') {
    const isOwn = isStanding(challenge) && challenge.challenger.id === by.player.id;
    return isOwn ? callOff(challenge, 'withdrawn') : { refused: 'notSeated' };
  }
  if (!isStanding(challenge)) return { refused: 'challengeOver' };
  if (!isChallengeAction(action) || challenge.opponent.id !== by.player.id) return { refused: 'notChallenged' };
  return action.type === 'accept' ? accept(challenge, by, context) : callOff(challenge, 'declined');
}

function end(state: State, why: CalledOff): StepOf<FlipRulesTypes> {
  if (!isStanding(state.challenge)) return step(state);
  const ended = callOff(state.challenge, why);
  return { ...ended, state: { ...state, challenge: ended.state } };
}

const { version, load } = storedAs(z.object({ house: z.unknown(), challenge: challengeSchema.nullable() }), 1);

export const flip: Rules<FlipRulesTypes> = {
  version,
  load(stored, storedVersion) {
    const state = load(stored, storedVersion);
    return { ...state, house: house.load(state.house, storedVersion) };
  },
  open: ({ config: { least, most, unit }, ...context }) => ({
    house: house.open({ ...context, config: { least, most, unit } }),
    challenge: null,
  }),
  act(state, by, action, context): Result {
    if (context.config.isChallenge) {
      const result = actInChallenge(state.challenge, by, action, context);
      return isRefusal(result) ? result : { ...result, state: { ...state, challenge: result.state } };
    }
    if (isChallengeAction(action)) return { refused: 'challengeOver' };
    const result = house.act(state.house, by, action, context);
    return isRefusal(result) ? result : { ...result, state: { ...state, house: result.state } };
  },
  clocks: ({ challenge }) => clocksOf(challenge),
  expire: (state) => end(state, 'expired'),
  reconfigure: (state, context) => step({ ...state, house: house.reconfigure(state.house, context).state }),
  close: (state) => end(state, 'stopped'),
  decidingSince: (state, playerId, action) =>
    action && isChallengeAction(action) ? 0 : house.decidingSince(state.house, playerId, action),
  seats: ({ challenge }) => seatsOf(challenge),
  tableView: ({ challenge }) => challenge,
  seatView: (state, playerId) => house.seatView(state.house, playerId),
};
