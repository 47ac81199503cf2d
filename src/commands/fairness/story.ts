import type { Story } from '../../casino/history/stories.ts';
import { isHousePlayer, type PlayerId } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { historyText as text } from '../../text/fairness/history.ts';
import { dataText } from '../../text/member/data.ts';
import type { GamePresenter } from '../game-presenter.ts';

const nameIn = ({ names }: Story, playerId: PlayerId): string => names.get(playerId) ?? dataText.standIn;

/** The round line by line, for paging. */
export function retell(story: Story, game: GamePresenter, t: Translator): string[] {
  return [
    text.heading(story.id, game.screen.title(t), story.endedAt),
    ...(story.isVoid ? [text.isVoid] : []),
    ...game.retell(story.events, (playerId) => text.player(nameIn(story, playerId), isHousePlayer(playerId)), t),
    ...(story.hasProof ? [] : [text.noProof]),
  ];
}

export function roundFileOf(story: Story, game: GamePresenter): ReturnType<NonNullable<GamePresenter['roundFile']>> {
  return game.roundFile?.(story.id, story.events, (playerId) => nameIn(story, playerId)) ?? null;
}
