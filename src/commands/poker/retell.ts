import { bold } from '../../discord/markdown.ts';
import { netResult } from '../../games/game.ts';
import { isTournament } from '../../games/poker/config.ts';
import type { HandStarted, PokerEvent } from '../../games/poker/events.ts';
import { handName } from '../../games/poker/hand-names.ts';
import { streetName } from '../../games/poker/names.ts';
import { rankingOf } from '../../games/poker/variants.ts';
import type { PotResult } from '../../games/poker/views.ts';
import { cardsText, type DealtCard } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';
import type { NameOf } from '../game-presenter.ts';

interface Retelling {
  t: Translator;
  nameOf: NameOf;
  start: HandStarted;
  events: PokerEvent[];
}

const dealtText = (cards: DealtCard[]): string => cardsText(cards.map(({ card }) => card));

export function retell(events: PokerEvent[], nameOf: NameOf, t: Translator): string[][] {
  const start = events.find((event) => event.type === 'roundStarted');
  if (!start) return [];
  let heading: string | undefined;
  return events.map((event, at) => {
    const before = heading;
    if ('street' in event && typeof event.street === 'number') heading = streetName(t, start.variant, event.street);
    if (event.type === 'ranked' || event.type === 'pot') heading = t('poker.history.result');
    return [...(heading === before ? [] : [`### ${heading}`]), ...linesFor(event, at, { t, nameOf, start, events })];
  });
}

function linesFor(event: PokerEvent, at: number, retelling: Retelling): string[] {
  const { t, nameOf, start, events } = retelling;
  switch (event.type) {
    case 'roundStarted': {
      const seats = event.players.map(({ playerId, stack, index }) =>
        t('poker.history.seat', { name: nameOf(playerId), stack, isDealer: index === event.button }),
      );
      const note = isTournament(event.stakes) ? [t('tournament-table.history.note')] : [];
      return [gameLine(t, event), ...note, ...seats.map((seat) => `- ${seat}`)];
    }
    case 'ante':
    case 'returned':
      return [t(`poker.history.${event.type}`, { name: nameOf(event.playerId), amount: event.amount })];
    case 'move': {
      const { playerId, kind, amount, to, isAllIn, timedOut } = event;
      const name = nameOf(playerId);
      return [t(`poker.history.moves.${kind}`, { name, amount, to, isAllIn: isAllIn && amount > 0, timedOut })];
    }
    case 'dealt': {
      const face = event.face === 'up' ? 'up' : 'down';
      return [t(`poker.history.dealt.${face}`, { name: nameOf(event.playerId), cards: dealtText(event.cards) })];
    }
    case 'board': {
      const board = events.slice(0, at + 1).flatMap((past) => (past.type === 'board' ? past.cards : []));
      return [t('poker.history.board', { cards: dealtText(board) })];
    }
    case 'discarded':
    case 'shown':
    case 'turned':
      return [t(`poker.history.${event.type}`, { name: nameOf(event.playerId), cards: dealtText(event.cards) })];
    case 'reshuffled':
      return [t('poker.history.reshuffled', { count: event.count })];
    case 'ranked': {
      const hand = handName(t, rankingOf(start.variant, start.isWild), event.hand);
      return [t('poker.history.ranked', { name: nameOf(event.playerId), hand, cards: cardsText(event.hand.best) })];
    }
    case 'pot':
      return [potLine(event, retelling), ...(event.kicker ? [t('poker.history.kicker', { rank: event.kicker })] : [])];
    case 'roundEnded':
      return event.results
        .filter(({ staked, net }) => staked > 0 || net !== 0)
        .map(({ playerId, staked, net }) =>
          t('tables.playerResult', { name: nameOf(playerId), staked, ...netResult(net) }),
        );
  }
}

function gameLine(t: Translator, { stakes, variant, isWild }: HandStarted): string {
  const game = t(`poker.games.${stakes.game}`);
  return stakes.game === 'dealers-choice'
    ? dotted(game, bold(t(`poker.variants.${variant}`)), isWild && t('poker.history.deucesWild'))
    : t('poker.history.game', { game, smallBlind: stakes.smallBlind, bigBlind: stakes.bigBlind });
}

function potLine(pot: PotResult, { t, nameOf, events }: Retelling): string {
  const pots: PotResult[] = events.filter((event) => event.type === 'pot');
  const place = pots.indexOf(pot);
  const kind = place > 0 ? 'side' : pots.length > 1 ? 'main' : 'only';
  const winners = pot.winners.map(({ playerId, amount }) =>
    pot.winners.length > 1 ? t('poker.history.share', { name: nameOf(playerId), amount }) : nameOf(playerId),
  );
  return t(`poker.history.pots.${kind}`, { place, amount: pot.amount, names: t.list(winners) });
}
