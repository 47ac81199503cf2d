import { PODIUM, type Podium } from '../../casino/tournaments/honours.ts';
import { paragraph } from '../../discord/components.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { isHousePlayer } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines, type Optional } from '../../platform/text.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { drawPodium } from '../../render/tournament/podium.ts';
import type { GamePresenters } from '../game-presenter.ts';
import { oneByOne } from '../notices/presenter.ts';
import { money } from '../wording.ts';
import { nameOf, placeMark, titleOf, variantTitle } from './wording.ts';

export function podiumFrame(t: Translator, games: GamePresenters, podium: Podium, ...footnotes: Optional[]): Frame {
  const { name, entrants, pool, finishers } = podium;
  const subtitle = dotted(
    variantTitle(t, games, podium),
    t('tournament.podium.entrants', { count: entrants }),
    pool > 0 && t('tournament.podium.pool', { pool }),
  );
  const alt = t('tournament.podium.alt', { name, champion: finishers[0]?.player.name ?? '' });
  const places = finishers.map(({ player, place, prize }) =>
    dotted(`${placeMark(t, place)} **${nameOf(t, player)}**`, prize > 0 && money(t, prize)),
  );
  return {
    picture: picture(t, { name, subtitle, finishers }, alt, (scene) => toJpeg(drawPodium(scene, t))),
    body: [paragraph(lines(t('tournament.heading', { name: titleOf(podium) }), ...places, ...footnotes))],
  };
}

/** A member who has `/alerts` off keeps their place on the podium, without their name. */
export const podiumNotice = oneByOne(PODIUM, async (podium, { t, games, willing }) => {
  const named = await willing(podium.finishers.map(({ player }) => player.id));
  const unnamed = t('tournament.podium.unnamed');
  const finishers = podium.finishers.map(({ player, ...result }) => {
    const isNamed = isHousePlayer(player.id) || named.has(player.id);
    return { ...result, player: isNamed ? player : { id: '', name: unnamed, username: unnamed } };
  });
  return named.size > 0 ? podiumFrame(t, games, { ...podium, finishers }) : null;
});
