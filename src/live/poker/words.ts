// What the display says of the table: the call, the label, the terms, and what a screen reader hears.
import { netResult, type Player } from '../../games/game.ts';
import { handName } from '../../games/poker/hand-names.ts';
import { noHouseWords, obstacleWords, progressName } from '../../games/poker/names.ts';
import { buyInDue, isDecided, isPlaying, joinedPots } from '../../games/poker/reading.ts';
import type { HandView, PokerSeatView, PokerTableView, PotResult } from '../../games/poker/views.ts';
import { type Card, cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, isolated, type Optional, shortened } from '../../platform/text.ts';
import { seatScenes } from '../../render/poker/build-scene.ts';
import { shortAmount } from '../../render/poker/pieces.ts';
import type { Fact, Label } from '../scene.ts';
import type { Shown } from './shown.ts';

const LONGEST_NAME = 12;

/** Makes plain text of a message that was written for Discord. */
export const plain = (words: string): string => words.replace(/\*\*|^#+ |🏆 /gm, '');

const sentences = (...parts: Optional[]): string =>
  parts.flatMap((part) => (part ? plain(part).replace(/[^.!?]$/u, '$&.') : [])).join(' ');
const known = (cards: (Card | null)[]): Card[] => cards.filter((card) => card !== null);
export const shortName = ({ name }: Player): string => isolated(shortened(name, LONGEST_NAME));

function nameIn(t: Translator, { hand, seats }: PokerTableView, id: string): string {
  const found = [...(hand?.players ?? []), ...seats].find(({ player }) => player.id === id);
  return found ? shortName(found.player) : t('poker.players.unknown');
}

export function titleOf(t: Translator, { tournament, config: { stakes }, hand }: PokerTableView): string {
  if (tournament) return tournament.name;
  return t(hand && stakes.game === 'dealers-choice' ? `poker.variants.${hand.variant}` : `poker.games.${stakes.game}`);
}

export function callOf(t: Translator, { view, seatView }: Shown): string {
  const { phase, hand } = view;
  const turnOf = (id: string, kind: 'Turn' | 'Draw' | 'Deal'): string =>
    id === seatView?.seat.player.id
      ? t(`live-poker.call.your${kind}`)
      : t(`live-poker.call.their${kind}`, { name: nameIn(t, view, id) });
  if (phase.name === 'choosing') return turnOf(phase.dealerId, 'Deal');
  if (!hand) return t('live-poker.call.betweenHands');
  const { turn } = hand;
  if (!turn || turn.kind === 'turnOver') return progressName(t, hand);
  return turnOf(turn.playerId, turn.kind === 'bet' ? 'Turn' : 'Draw');
}

export function termsOf(t: Translator, { config, tournament }: PokerTableView): Fact[] {
  const { stakes, minBuyIn, maxBuyIn } = config;
  const amounts = (...chips: number[]): string => chips.map((amount) => shortAmount(t, amount)).join('/');
  const buyIn = { name: t('live-poker.facts.buyIn'), value: `${amounts(minBuyIn)}–${amounts(maxBuyIn)}` };
  const ante = (chips = 0): Fact[] => (chips > 0 ? [{ name: t('live-poker.facts.ante'), value: amounts(chips) }] : []);
  if (stakes.game === 'dealers-choice')
    return [...ante(stakes.ante), { name: t('live-poker.facts.bets'), value: amounts(...stakes.betAmounts) }, buyIn];
  const blinds = { name: t('live-poker.facts.blinds'), value: amounts(stakes.smallBlind, stakes.bigBlind) };
  if (!tournament) return [blinds, buyIn];
  const { next, isLevelDue } = tournament;
  // A time of day is right even where the device's own clock is not, which a countdown would not be.
  const time =
    next.at !== null && !isLevelDue && new Intl.DateTimeFormat(t.formatLocale, { timeStyle: 'short' }).format(next.at);
  const name = time ? t('live-poker.facts.blindsAt', { time }) : t('live-poker.facts.nextBlinds');
  return [blinds, ...ante(stakes.bigBlindAnte), { name, value: amounts(next.blinds.small, next.blinds.big) }];
}

export function purseOf(t: Translator, { view: { tournament, phase }, seatView }: Shown): Fact[] {
  if (!seatView) return [];
  const { seat, place } = seatView;
  const stack = { name: t('live-poker.facts.stack'), value: t.number(seat.stack) };
  // The place is as of the deal, so a result outdates it.
  if (!tournament || place === null || phase.name === 'result') return [stack];
  return [
    stack,
    { name: t('live-poker.facts.place'), value: `${t.number(place)}/${t.number(tournament.playersLeft)}` },
  ];
}

function winnersOf(t: Translator, view: PokerTableView, hand: HandView, { winners, kicker }: PotResult) {
  const best =
    hand.result?.isShowdown && hand.players.find(({ player }) => player.id === winners[0]?.playerId)?.showing;
  const name = best && handName(t, hand.ranking, best, 'inSentence');
  return {
    names: t.list(winners.map(({ playerId }) => nameIn(t, view, playerId))),
    hand: name && kicker ? t('poker.table.withKicker', { hand: name, rank: kicker }) : name,
  };
}

function potSentences(t: Translator, view: PokerTableView, hand: HandView): string[] {
  const pots = joinedPots(hand.result?.pots ?? []);
  return pots.map((pot, place) => {
    const { names, hand: best } = winnersOf(t, view, hand, pot);
    const [facts, which] = [
      { names, amount: pot.amount, isSplit: pot.winners.length > 1 },
      pots.length > 1 ? 'main' : 'only',
    ] as const;
    if (place > 0) return t('poker.history.pots.side', { ...facts, place });
    return best
      ? t(`poker.table.potWonWithHand.${which}`, { ...facts, hand: best })
      : t(`poker.table.potWon.${which}`, facts);
  });
}

function ownResult(t: Translator, { view, seatView }: Shown): string | undefined {
  const own = view.hand?.result?.players.find(({ playerId }) => playerId === seatView?.seat.player.id);
  return own && t('poker.panel.result', netResult(own.net));
}

function lastMove(t: Translator, view: PokerTableView): string | undefined {
  const move = view.hand?.moves.at(-1);
  return move && t(`poker.history.moves.${move.kind}`, { ...move, name: nameIn(t, view, move.playerId) });
}

/** The one thing that the member most needs to know about their seat during a hand. */
function tipFor(t: Translator, seatView: PokerSeatView): Optional {
  const { seat, table, timeouts, checkFold, draw, options, wishedChair } = seatView;
  if (seat.isLeaving) return t('poker.panel.leaving');
  if (draw && table.hand?.turn?.kind === 'draw') return t('live-poker.label.pickCards', { most: draw.maxDiscards });
  if (table.tournament && seatView.isSittingOut) return plain(t('tournament-table.youAreAway'));
  if (table.tournament && timeouts > 0) return t('tournament-table.lastTimeout');
  if (timeouts > 0 && timeouts === table.config.maxTimeouts - 1) return t('poker.panel.lastTimeout');
  if (checkFold?.isOn) return t('poker.panel.checkFold');
  if (options) return false;
  if (seatView.isSittingOut) return t('poker.panel.sittingOutNext');
  if (seat.adding > 0) return t('live-poker.label.playsNextHand');
  return (
    wishedChair !== null &&
    t(`live-poker.chair.${table.config.stakes.game === 'dealers-choice' ? 'pendingDeal' : 'pending'}`)
  );
}

/** Says what is unusual about the game. In no peek, that is the hand to beat. */
function hintFor(
  t: Translator,
  view: PokerTableView,
  { variant, isWild, ranking, players, leaderId }: HandView,
): Optional {
  const leader = players.find(({ player }) => player.id === leaderId);
  if (leader?.showing)
    return dotted(
      t('poker.picture.tags.leads'),
      nameIn(t, view, leader.player.id),
      handName(t, ranking, leader.showing),
    );
  return isWild ? t('poker.hints.wild') : variant !== 'holdem' && variant !== 'draw5' && t(`poker.hints.${variant}`);
}

export function labelOf(t: Translator, shown: Shown): Label {
  const { view, seatView } = shown;
  const { hand, tournament } = view;
  const label = (title: string, detail: Optional, badge?: string): Label => ({
    title,
    details: detail ? [detail] : [],
    badge,
  });
  const [pot] = hand?.result?.pots ?? [];
  if (hand && pot) {
    const { names, hand: best } = winnersOf(t, view, hand, pot);
    const detail = best ? dotted(names, best) : sentences(...potSentences(t, view, hand));
    return label(ownResult(t, shown) ?? progressName(t, hand), detail);
  }
  const left =
    tournament && t('tournament-table.playersLeft', { left: tournament.playersLeft, paid: tournament.paidPlaces });
  if (!seatView) return label(t('live.watching'), left ?? t('live-poker.label.pickChair'));
  const { handSoFar, options, seat } = seatView;
  if (!hand || !isPlaying(seatView))
    return label(
      t('poker.panel.heading'),
      left ?? (!seat.absence && (tipFor(t, seatView) || t('live-poker.label.fromNextHand'))),
    );

  const hasFolded = hand.players.some(({ player, status }) => player.id === seat.player.id && status === 'folded');
  const title = handSoFar
    ? handName(t, hand.ranking, handSoFar)
    : t(`poker.picture.${hasFolded ? 'folded' : 'yourHand'}`);
  const badge = options?.toCall ? t('live-poker.label.toCall', options) : undefined;
  const isHinting =
    hand.leaderId !== null ||
    hand.moves.every(({ playerId, kind }) => playerId !== seat.player.id || /Blind|bringIn/.test(kind));
  return label(title, tipFor(t, seatView) || (isHinting && hintFor(t, view, hand)) || lastMove(t, view), badge);
}

/** Why the member has no cards, or why no hand follows. */
export function noteOf(t: Translator, { view, seatView }: Shown): string {
  const { tournament, phase, house, config } = view;
  if (!seatView || isPlaying(seatView)) return '';
  const { seat, obstacle, cards } = seatView;
  if (tournament) {
    if (isDecided(view)) return sentences(t('tournament-table.lastHand'));
    if (seat.stack === 0) return sentences(t('tournament-table.youAreOut'));
    return sentences(
      tournament.isBetweenHands && tournament.delay && t(`tournament-table.waiting.${tournament.delay}`),
    );
  }
  if (cards.length > 0) return '';
  if (seat.absence && seat.absence !== 'noChips') return sentences(t(`poker.panel.absences.${seat.absence}`));
  if (obstacle && buyInDue(seatView)) return sentences(t('poker.panel.noHandYet'), obstacleWords(t, obstacle, config));
  return phase.name === 'waiting' && phase.on === 'players' && house !== 'welcome'
    ? noHouseWords(t, house, config)
    : '';
}

function cardSentences(
  t: Translator,
  view: PokerTableView,
  hand: HandView,
  seatView: PokerSeatView | null,
): Optional[] {
  const own = known(seatView?.cards.map(({ card }) => card) ?? []);
  const others = hand.players.filter(
    ({ player, status }) => player.id !== seatView?.seat.player.id && status !== 'folded',
  );
  return [
    own.length > 0 && t('poker.alt.ownCards', { cards: cardsText(own) }),
    seatView?.handSoFar && handName(t, hand.ranking, seatView.handSoFar),
    hand.board.length > 0 && t('poker.alt.board', { cards: cardsText(hand.board) }),
    ...others.map(
      ({ player, cards }) =>
        cards.some(Boolean) &&
        t('poker.history.shown', { name: nameIn(t, view, player.id), cards: cardsText(known(cards)) }),
    ),
  ];
}

/** Each move is told. The cards are told when new ones have come, and again at the member's own turn. */
export function announcementOf(t: Translator, shown: Shown, hasNewCards: boolean): string {
  const { view, seatView } = shown;
  const { hand } = view;
  if (!hand) return sentences(callOf(t, shown), noteOf(t, shown));
  const cards = cardSentences(t, view, hand, seatView);
  if (hand.result) return sentences(callOf(t, shown), ownResult(t, shown), ...potSentences(t, view, hand), ...cards);
  const isOwnTurn = hand.turn !== null && hand.turn.playerId === seatView?.seat.player.id;
  return sentences(
    lastMove(t, view),
    callOf(t, shown),
    seatView?.options?.toCall ? t('live-poker.label.toCall', seatView.options) : false,
    ...(isOwnTurn || hasNewCards ? [...cards, t('poker.alt.pot', hand)] : []),
  );
}

export function feltWords(t: Translator, { view, seatView }: Shown): string {
  const { hand, config, seats } = view;
  const lines = seatScenes(t, view, true).map(({ player, caption, bet, tag, isDealer }) =>
    dotted(
      isolated(player.name),
      typeof caption === 'number' ? t.number(caption) : caption,
      isDealer && t('poker.seat.dealer'),
      bet > 0 && t('poker.picture.tags.inFor', { amount: t.number(bet) }),
      tag?.words,
    ),
  );
  if (!hand)
    return sentences(
      t('poker.alt.betweenHands', { game: t(`poker.games.${config.stakes.game}`), players: seats.length }),
      ...lines,
    );
  const variant = t(`poker.variants.${hand.variant}`);
  return sentences(
    t('poker.alt.hand', { variant, players: hand.players.length, street: progressName(t, hand) }),
    hand.isWild && t('poker.calls.deucesWild'),
    ...cardSentences(t, view, hand, seatView),
    t('poker.alt.pot', hand),
    ...lines,
  );
}
