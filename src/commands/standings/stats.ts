import { ApplicationCommandOptionType as Option } from 'discord.js';
import { paragraph, row, say } from '../../discord/components.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { plain } from '../../discord/markdown.ts';
import { gameTitle } from '../../discord/screen.ts';
import { isRefusal, type Player, total } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines } from '../../platform/text.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { drawStats, type GameRow, type StatsScene } from '../../render/standings/stats.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { heightOf, PAGE_HEIGHT } from '../paging.ts';
import { shareButton, sharedMember } from '../sharing/posts.ts';
import { recordLines } from '../tournament/stats.ts';
import { money } from '../wording.ts';

/** The picture's height on a phone, in pixels, and what each game's row adds to it. */
const PICTURE = { height: 190, row: 24 };

export const statsCommand: Command = {
  define: (t) =>
    slashCommand('stats', t('standings.stats.description'), [
      { type: Option.User, name: 'member', description: t('standings.stats.member') },
    ]),
  run: async (interaction, context) => answer(context.api, interaction, await statsReply(interaction, context)),
  shared: sharedMember((member, context) => statsFrame(member, { ...context, t: context.publicT })),
};

async function statsReply(interaction: Slash, context: CommandContext): Promise<Frame> {
  const { caller, t } = context;
  const { isBot, ...player } = subjectOf(interaction);
  if (isBot) return say(t('standings.stats.isBot'));
  const frame = await statsFrame(player, context);
  if (frame) return { ...frame, body: [...frame.body, row(shareButton(t, 'stats', player.id))] };
  if (player.id === caller.player.id) return say(t('standings.stats.noOwnRecord'));
  return say(t('standings.stats.noRecord', { name: plain(player.name) }));
}

/** Null for a member who has no record. */
async function statsFrame(player: Player, { casino, caller, screens, time, t }: CommandContext): Promise<Frame | null> {
  const found = await casino.standings.stats(caller, player.id);
  if (isRefusal(found)) return null;

  const { worth, rank, history, tournaments } = found;
  const played = found.games.map((record) => ({ ...record, title: gameTitle(screens, record.game, t) }));
  const games = played.length > 1 ? [...played, totalRow(t, played)] : played;
  const scene: StatsScene = {
    heading: {
      title: player,
      subtitle: t('standings.stats.picture.subtitle'),
      figure: t.number(worth),
      note: t('standings.stats.picture.rank', { rank }),
    },
    chart: { readings: history, now: time.now() },
    games,
  };
  const textWith = (...about: string[]): string =>
    lines(
      t('standings.stats.heading', { name: plain(player.name) }),
      t('standings.stats.balance', { balance: money(t, worth), rank }),
      ...about,
      tournaments && recordLines(t, tournaments),
      games.length === 0 && !tournaments && t('standings.stats.noRounds'),
    );
  // The text repeats the picture's rows as fully as a phone has room for. The alt text always has each game's result.
  const results = games.map((game) => resultLine(t, game));
  const room = PAGE_HEIGHT - PICTURE.height - games.length * PICTURE.row;
  const texts = [textWith(...games.map((game) => gameLines(t, game))), textWith(...results.map((one) => `-# ${one}`))];
  const text = texts.find((one) => heightOf(one) <= room) ?? textWith(...results.slice(-1));
  const trend = t('standings.stats.alt', { first: history[0]?.chips ?? worth, last: worth });
  const alt = dotted(trend, ...results).replaceAll('**', '');
  return { picture: picture(t, scene, alt, () => toJpeg(drawStats(scene, t))), body: [paragraph(text)] };
}

function totalRow(t: Translator, games: GameRow[]): GameRow {
  const sum = (column: 'rounds' | 'staked' | 'net'): number => total(games.map((game) => game[column]));
  return {
    title: t('standings.stats.allGames'),
    rounds: sum('rounds'),
    staked: sum('staked'),
    net: sum('net'),
    biggestWin: Math.max(0, ...games.map(({ biggestWin }) => biggestWin)),
  };
}

const resultLine = (t: Translator, { title, rounds, net }: GameRow): string =>
  t('standings.stats.game', { game: title, rounds, net: t.signed(net) });

function gameLines(t: Translator, game: GameRow): string {
  const { staked, biggestWin } = game;
  const best = biggestWin > 0 ? t('standings.stats.biggestWin', { amount: biggestWin }) : t('standings.stats.noWin');
  return lines(resultLine(t, game), `-# ${t('standings.stats.staked', { staked })} · ${best}`);
}
