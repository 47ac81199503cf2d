import { SEASON_RESULTS } from '../../casino/standings/season-results.ts';
import { paragraph } from '../../discord/components.ts';
import { picture } from '../../discord/frame.ts';
import { plain } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { drawLeaderboard } from '../../render/standings/leaderboard.ts';
import { rankedLine } from '../wording.ts';
import { oneByOne } from './presenter.ts';

/** A member who is left out keeps their rank, so that nobody else is given a place that they did not earn. */
export const seasonResultsNotice = oneByOne(SEASON_RESULTS, async ({ season: number, placings }, context) => {
  const { t } = context;
  const willing = await context.willing(placings.map(({ playerId }) => playerId));
  const plates = placings.flatMap(({ playerId, rank, chips }) => {
    const player = willing.get(playerId);
    return player ? [{ player, rank, figure: t.number(chips), isDown: false, isOwn: false }] : [];
  });
  const [season, next] = [`${number}`, `${number + 1}`];
  const heading = {
    title: t('standings.leaderboard.pastSeason', { season }),
    subtitle: t('announcements.season.subtitle'),
  };
  const scene = { heading, plates, below: null };
  const words = lines(
    t('announcements.season.heading', { season }),
    ...plates.map(({ player, rank, figure }) => rankedLine(t, rank, plain(player.name), figure)),
    `\n${t('announcements.season.next', { next })}`,
  );
  const alt = t('announcements.season.alt', { season });
  return {
    picture: plates.length > 0 ? picture(t, scene, alt, () => toJpeg(drawLeaderboard(scene, t))) : undefined,
    body: [paragraph(words)],
  };
});
