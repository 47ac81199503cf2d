import type { Chips } from '../../game.ts';
import type { Stakes } from '../config.ts';
import { type HandSetup, startHand } from '../hand/start.ts';
import type { HandRules } from '../hand/state.ts';
import { VARIANTS, type VariantId } from '../variants.ts';
import { grantWishes } from './house-seats.ts';
import { canDeal, drawForButton, moveBigBlind, nextLineUp, passDeal } from './line-up.ts';
import { forgetOldLeavers } from './seating.ts';
import { beginDecision, beginTurn, type Draft, isMember, type PokerSeat } from './state.ts';

type Choice = Extract<Stakes, { game: 'dealers-choice' }>;
type Terms = Pick<HandSetup, 'rules' | 'blinds' | 'opener'>;

/** A house player thinks for just long enough that each move can be read. */
const THINK_MS = { least: 600, spread: 600 };

/** Deals the next hand, or asks the next dealer to pick one. If there can be none, the table waits. */
export function nextHand(draft: Draft): void {
  const { state } = draft;
  const { game } = state.config.stakes;
  Object.assign(state, { phase: 'waiting', round: null });
  grantWishes(draft);
  if (!canDeal(state)) return;
  drawForButton(state, draft.context.lot);
  if (game === 'dealers-choice') {
    const dealer = passDeal(state);
    Object.assign(state, { phase: 'choosing', button: dealer.index, isWild: false, isDealOwed: false });
    beginTurn(state, dealer);
    beginWait(draft, dealer);
  } else dealHand(draft, game, false);
}

/** Starts a new clock, for this seat's decision or, if there is no seat, for the next cards. */
export function beginWait({ state, context }: Draft, seat: PokerSeat | undefined): void {
  state.beat += 1;
  state.hasMoreTime = false;
  const isThinking = seat && !isMember(seat);
  const thinkMs = isThinking ? THINK_MS.least + THINK_MS.spread * context.chance() : 0;
  state.thinkMs = Math.round(thinkMs * state.config.house.thinkScale);
}

export function dealHand({ state, context, events }: Draft, variant: VariantId, isWild: boolean): void {
  const { stakes } = state.config;
  const lineUp = nextLineUp(state);
  const isChoice = stakes.game === 'dealers-choice';
  const terms = isChoice ? choiceTerms(stakes, variant, isWild) : blindTerms(stakes, lineUp.length);
  const bigBlind = terms.blinds.at(-1);
  if (bigBlind) moveBigBlind(state, lineUp[bigBlind.place] as PokerSeat);
  for (const seat of lineUp) {
    Object.assign(seat, { blind: isChoice ? seat.blind : 'paid', checksOrFolds: false, selected: [] });
    beginDecision(state, seat);
  }

  const button = (lineUp.at(-1) as PokerSeat).index;
  const listed = lineUp.map(({ player, index, chips }) => ({
    playerId: player.id,
    name: player.name,
    index,
    stack: chips,
  }));
  events.push({ type: 'roundStarted', audience: 'everyone', variant, isWild, stakes, button, players: listed });
  const players = listed.map(({ playerId, stack }, place) => ({
    id: playerId,
    stack,
    ante: anteOf(stakes, stack, place === bigBlind?.place),
  }));
  const { hand } = startHand({ ...terms, players, areAntesDead: !isChoice }, events);

  const occupants = lineUp.map(({ index, player, portrait }) => ({ index, player, portrait }));
  state.round = { id: context.roundId, lineUp: occupants, hand };
  Object.assign(state, { phase: 'playing', button, departures: [], handsDealt: state.handsDealt + 1 });
  forgetOldLeavers(state);
}

/** A big blind who cannot pay both pays the blind first, and the ante from what is left. */
function anteOf(stakes: Stakes, stack: Chips, isBigBlind: boolean): Chips {
  if (stakes.game === 'dealers-choice') return stakes.ante;
  return isBigBlind ? Math.max(0, Math.min(stakes.bigBlindAnte ?? 0, stack - stakes.bigBlind)) : 0;
}

function blindTerms({ game, smallBlind, bigBlind }: Exclude<Stakes, Choice>, playerCount: number): Terms {
  // Heads-up the button, who sits last, posts the small blind.
  const [small, big] = playerCount === 2 ? [1, 0] : [0, 1];
  const betting = { limit: game === 'omaha' ? 'potLimit' : 'noLimit', minBet: bigBlind } as const;
  return {
    rules: { variant: game, isWild: false, betting, bringIn: null, maxDiscards: 0 },
    blinds: [
      { place: small, kind: 'smallBlind', amount: smallBlind },
      { place: big, kind: 'bigBlind', amount: bigBlind },
    ],
    opener: (big + 1) % playerCount,
  };
}

function choiceTerms(stakes: Choice, variant: VariantId, isWild: boolean): Terms {
  const { betAmounts: amounts, maxRaises, maxDiscards } = stakes;
  const bringIn = { amount: stakes.bringIn, option: stakes.isCompletionFree ? 'free' : 'paid' } as const;
  const rules: HandRules = {
    variant,
    isWild,
    betting: { limit: 'listed', minBet: Math.min(...amounts), amounts, maxRaises },
    bringIn: VARIANTS[variant].family === 'stud' ? bringIn : null,
    maxDiscards,
  };
  return { rules, blinds: [], opener: 0 };
}
