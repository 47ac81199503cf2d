import type { Story } from '../../casino/history/stories.ts';
import type { BlackjackEvent } from '../../games/blackjack/events.ts';
import { isHousePlayer, type PlayerId } from '../../games/game.ts';
import type { PokerEvent } from '../../games/poker/events.ts';
import { phhOf } from '../../games/poker/phh/export.ts';
import type { RouletteEvent } from '../../games/roulette/events.ts';
import { type NameOf, historyText as text } from '../../text/fairness/history.ts';
import { dataText } from '../../text/member/data.ts';
import { retellBlackjack } from '../blackjack/retell.ts';
import { retellPoker } from '../poker/retell.ts';
import { retellRoulette } from '../roulette/retell.ts';

const nameIn = ({ names }: Story, playerId: PlayerId): string => names.get(playerId) ?? dataText.standIn;

/** The round line by line, for paging. */
export function retell(story: Story, title: string): string[] {
  return [
    text.heading(story.id, title, story.endedAt),
    ...(story.isVoid ? [text.isVoid] : []),
    ...play(story, (playerId) => text.player(nameIn(story, playerId), isHousePlayer(playerId))),
    ...(story.hasProof ? [] : [text.noProof]),
  ];
}

export function handHistory(story: Story): string | null {
  if (story.game !== 'poker') return null;
  return phhOf(story.id, story.events as PokerEvent[], (playerId) => nameIn(story, playerId));
}

function play({ game, events }: Story, nameOf: NameOf): string[] {
  switch (game) {
    case 'roulette':
      return retellRoulette(events as RouletteEvent[], nameOf);
    case 'blackjack':
      return retellBlackjack(events as BlackjackEvent[], nameOf);
    case 'poker':
      return retellPoker(events as PokerEvent[], nameOf);
    default:
      throw new Error(`This version cannot retell a round of ${game}`);
  }
}
