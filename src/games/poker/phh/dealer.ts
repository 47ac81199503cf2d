import { type Card, DECK } from '../../shared/cards.ts';
import { dealStreet, nextStreet } from '../hand/dealing.ts';
import { type HandPlayer, isLive, type Play } from '../hand/state.ts';
import { facesOf } from '../variants.ts';
import type { Action, WrittenCard } from './actions.ts';
import { differs, type Failure, unsupported } from './verdict.ts';

type Deal = Extract<Action, { verb: 'dh' | 'db' }>;

/** Passes a history's cards to the engine, which needs a whole street at once and cannot take unknown (`??`) cards. */
export interface Dealer {
  deal(action: Deal): Failure | null;
  checkShown(action: Extract<Action, { verb: 'show' }>): Failure | null;
  /** Whether this card only stands in for one that the history never names. */
  isStandIn(card: Card): boolean;
}

export function dealerFor(play: Play, actions: readonly Action[]): Dealer {
  const { hand } = play;
  const named = (fits: (action: Action) => boolean): Card[] =>
    actions
      .flatMap((action) => ('cards' in action && fits(action) ? action.cards : []))
      .filter((card) => card !== null);
  const everyNamed = named(() => true);
  const standIns = DECK.filter((card) => !everyNamed.includes(card));
  // A card dealt as `??` and shown later is dealt as what it turns out to be.
  const shownLater = hand.players.map((_, place) => {
    const dealt = named((action) => action.verb === 'dh' && action.place === place);
    const shown = named((action) => action.verb === 'show' && action.place === place);
    return [...new Set(shown)].filter((card) => !dealt.includes(card));
  });
  const ownersOf = new Map<Card, HandPlayer | null>();
  const pending = new Map<HandPlayer | null, Card[]>();

  function dueTo(to: HandPlayer | null): number {
    const street = nextStreet(hand);
    const count = to ? (isLive(to) ? facesOf(street).length : 0) : street.kind === 'board' ? street.count : 0;
    return count - (pending.get(to)?.length ?? 0);
  }

  function reveal(cards: readonly WrittenCard[], to: HandPlayer | null, mayRepeat: boolean): Failure | null {
    for (const [nth, card] of cards.entries()) {
      if (card === null) continue;
      const isOwn = mayRepeat && ownersOf.get(card) === to && cards.indexOf(card) === nth;
      if (ownersOf.has(card) && !isOwn) return differs(`${card} is dealt twice`);
      ownersOf.set(card, to);
    }
    return null;
  }

  function deal(action: Deal): Failure | null {
    const to = action.verb === 'dh' ? (hand.players[action.place] as HandPlayer) : null;
    const cardsLeft = DECK.length - hand.players.flatMap(({ cards }) => cards).length;
    if (!to && dueTo(null) === 0 && cardsLeft < hand.players.filter(isLive).length) {
      return unsupported('a card shared for want of enough to go round is not played');
    }
    const due = dueTo(to);
    if (action.cards.length > due)
      return differs(`${to?.id ?? 'the board'} is due ${due} more, not ${action.cards.length}`);
    const repeat = reveal(action.cards, to, false);
    if (repeat) return repeat;

    for (const written of action.cards) {
      const cards = pending.get(to) ?? [];
      const card = written ?? (action.verb === 'dh' ? shownLater[action.place]?.shift() : undefined) ?? standIns.pop();
      if (!card) return differs('the deck has run out');
      if (!everyNamed.includes(card) && to && facesOf(nextStreet(hand))[cards.length] === 'up') {
        return unsupported('an unknown up card leaves the order of play unknown');
      }
      pending.set(to, [...cards, card]);
    }
    if ([null, ...hand.players].every((other) => dueTo(other) === 0)) {
      dealStreet(play, (other) => ({ card: pending.get(other)?.shift() as Card, pack: 'history', position: 0 }));
    }
    return null;
  }

  return {
    deal,
    checkShown({ place, cards }) {
      const player = hand.players[place] as HandPlayer;
      const held = player.cards.map(({ card }) => card);
      const stranger = cards.find((card) => card !== null && !held.includes(card));
      if (stranger) return differs(`${player.id} was not dealt ${stranger}`);
      return cards.length > held.length
        ? differs(`${player.id} holds ${held.length} cards`)
        : reveal(cards, player, true);
    },
    isStandIn: (card) => !everyNamed.includes(card),
  };
}
