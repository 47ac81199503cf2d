import { JACKPOT, WIN } from '../../casino/notices.ts';
import { paragraph } from '../../discord/components.ts';
import { type Picture, picture } from '../../discord/frame.ts';
import { plain, smallPrint } from '../../discord/markdown.ts';
import { total } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines, type Optional } from '../../platform/text.ts';
import { drawWin, type WinScene } from '../../render/announcements/win.ts';
import { toJpeg } from '../../render/jpeg.ts';
import type { Win } from '../../tables/big-wins.ts';
import { money } from '../wording.ts';
import { gathered, type NoticeContext, oneByOne } from './presenter.ts';

/** This is more than a server can win between two posts, so a backlog never grows while its channel works. */
const WINS_IN_ONE_POST = 5000;
const WINS_LISTED = 10;

const titleOf = ({ game, stakes }: Win, { games, t }: NoticeContext): string =>
  games.get(game)?.tableTitle(stakes, t) ?? game;

const winPicture = (t: Translator, scene: WinScene, alt: string): Picture =>
  picture(t, scene, alt, () => toJpeg(drawWin(scene)));

const roundLine = (t: Translator, { staked, roundId }: Win, game: string): Optional =>
  smallPrint(t('announcements.win.round', { game, staked, round: `${roundId}` }));

export const jackpotNotice = oneByOne(JACKPOT, async (jackpot, context) => {
  const { t } = context;
  const { playerId, tier, paid } = jackpot;
  const winner = (await context.willing([playerId])).get(playerId);
  if (!winner) return null;
  const game = titleOf(jackpot, context);
  const banner = t('announcements.jackpot.banner', { tier });
  const alt = t('announcements.jackpot.alt', { name: winner.name, amount: paid, game });
  const heading = t('announcements.jackpot.heading', { tier, name: plain(winner.name), money: money(t, paid) });
  return {
    picture: winPicture(t, { banner, winner, figure: t.number(paid), game, isJackpot: true }, alt),
    body: [paragraph(lines(heading, roundLine(t, jackpot, game)))],
  };
});

/** The largest win of a burst gets the picture, the next few a line each, and the rest their sum. */
export const winsNotice = gathered(WIN, WINS_IN_ONE_POST, async (all, context) => {
  const { t } = context;
  const willing = await context.willing([...new Set(all.map(({ playerId }) => playerId))]);
  const [best, ...others] = all
    .flatMap((win) => {
      const winner = willing.get(win.playerId);
      return winner ? [{ ...win, winner }] : [];
    })
    .toSorted((a, b) => b.net - a.net);
  if (!best) return null;

  const { winner, net } = best;
  const game = titleOf(best, context);
  const scene = { banner: t('announcements.win.banner'), winner, figure: t.signed(net), game, isJackpot: false };
  const listed = others.slice(0, WINS_LISTED).map((win) => {
    const facts = { name: plain(win.winner.name), net: t.signed(win.net), game: titleOf(win, context) };
    return `- ${t('announcements.win.line', facts)}`;
  });
  const rest = others.slice(WINS_LISTED).map((win) => win.net);
  const words = lines(
    t('announcements.win.heading', { name: plain(winner.name), money: money(t, net) }),
    roundLine(t, best, game),
    others.length > 0 && t('announcements.win.more'),
    ...listed,
    rest.length > 0 && t('announcements.win.rest', { count: rest.length, money: money(t, total(rest)) }),
  );
  return {
    picture: winPicture(t, scene, t('announcements.win.alt', { name: winner.name, amount: net, game })),
    body: [paragraph(words)],
  };
});
