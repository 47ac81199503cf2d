import type { APISelectMenuOption } from 'discord.js';
import { type BoardChoice, boardIdsOf, type Placing, spansOf } from '../../casino/standings/leaderboard.ts';
import { SPANS, type Span } from '../../casino/standings/periods.ts';
import type { Leaderboard } from '../../casino/standings/standings.ts';
import { type Button, button, menu, paragraph, type Row, row, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, tell } from '../../discord/interaction.ts';
import { bold, code, plain, smallPrint } from '../../discord/markdown.ts';
import { gameTitle } from '../../discord/screen.ts';
import { isRefusal } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, isVisible, lines, type Optional } from '../../platform/text.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { inUtc } from '../../render/standings/figures.ts';
import { drawLeaderboard, type Plate } from '../../render/standings/leaderboard.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { replyPost, shareButton } from '../sharing/posts.ts';
import { mention, shortName } from '../wording.ts';

/** A menu has room for 25 options. */
const SEASONS_LISTED = 25 - SPANS.length;
/** The text repeats the picture. A phone has room for more placings than this only if they run on in small print. */
const MOST_ON_OWN_LINES = 5;
const NAME_ROOM = 16;

export const leaderboardCommand: Command = {
  define: (t) => slashCommand('leaderboard', t('standings.leaderboard.description')),
  async run(interaction, context) {
    const { api, casino, caller } = context;
    await answer(api, interaction, leaderboardFrame(await casino.standings.openLeaderboard(caller), context));
  },
  async press({ argument }, interaction, context) {
    const { api, casino, caller, t } = context;
    const choice = decodeChoice(interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : argument);
    const found = choice && (await casino.standings.leaderboard(caller, choice));
    if (!found || isRefusal(found)) return tell(api, interaction, say(t('general.unknownControl')));
    await answer(api, interaction, leaderboardFrame(found, context));
  },
  async shared(argument, interaction, context) {
    const { casino, caller, publicT, t } = context;
    const choice = decodeChoice(argument);
    const found = choice && (await casino.standings.leaderboard(caller, choice));
    if (!found || isRefusal(found)) return t('sharing.notFound');
    const { own } = found;
    const ownLine = own && !isOnPage(found) && `\n${placingLine(publicT, found, own)}`;
    return replyPost(interaction, boardFrame(found, { ...context, t: publicT }, ownLine), encodeChoice(found));
  },
};

const encodeChoice = ({ board, when, page }: BoardChoice): string => `${board}.${when}.${page}`;

export function decodeChoice(encoded: string): BoardChoice | null {
  const [, board, season, span, page] = /^([\w-]+)\.(?:([1-9]\d{0,5})|([a-z]+))\.(own|\d{1,6})$/.exec(encoded) ?? [];
  const when = season ? Number(season) : SPANS.find((known) => known === span);
  return board && when ? { board, when, page: page === 'own' ? page : Number(page) } : null;
}

const idOf = (topic: string, choice?: BoardChoice): string =>
  encodeControl({ kind: 'do', command: 'leaderboard', topic, argument: choice ? encodeChoice(choice) : '' });

/** An imported member has no name here until they play, and an old wallet may hold an invisible one. */
export const nameOrMention = (
  t: Translator,
  { memberId, name }: Pick<Placing, 'memberId' | 'name'>,
  written = plain,
): string => (name === null || !isVisible(name) ? mention(t, memberId) : written(name));

const isOnPage = ({ placings, own }: Leaderboard): boolean =>
  placings.some(({ memberId }) => memberId === own?.memberId);

function leaderboardFrame(found: Leaderboard, context: CommandContext): Frame {
  const { t } = context;
  const { picture, body } = boardFrame(found, context, ownRankLine(t, found));
  const share = shareButton(t, 'leaderboard', encodeChoice(found), found.placings.length > 0);
  const controls = [boardMenu(found, context), ...periodMenu(t, found), row(...pageButtons(t, found), share)];
  return { picture, body: [...body, ...controls] };
}

/** The page without its controls. `ownLine` comes after the placings. */
function boardFrame(found: Leaderboard, context: CommandContext, ownLine: Optional): Frame {
  const { t } = context;
  const { board, when, placings, own } = found;
  const { title, about } = describeBoard(board, context);
  const [period, names] = [periodKind(board, when), { board: title, season: `${when}` }];
  const plates = placings.map((placing) => plateOf(t, found, placing));
  const below = own && !isOnPage(found) ? plateOf(t, found, own) : null;
  const scene = { heading: { title, subtitle: about, note: periodName(t, board, when) }, plates, below };
  const alt = t(`standings.leaderboard.alt.${period}`, names);
  const listed = placings.map((placing) => placingLine(t, found, placing));
  const text = lines(
    t(`standings.leaderboard.heading.${period}`, names),
    ...(placings.length > MOST_ON_OWN_LINES ? [smallPrint(dotted(...listed))] : listed),
    placings.length === 0 ? t('standings.leaderboard.empty') : ownLine,
  );
  return {
    picture: picture(t, scene, alt, () => toJpeg(drawLeaderboard(scene, t))),
    body: [paragraph(text)],
  };
}

function describeBoard(board: string, { screens, t }: CommandContext): { title: string; about: string } {
  const kind = board === 'richest' || board === 'winnings' ? board : 'game';
  return {
    title: t(`standings.leaderboard.boards.${kind}.title`, { game: gameTitle(screens, board, t) }),
    about: t(`standings.leaderboard.boards.${kind}.about`),
  };
}

function periodKind(board: string, when: BoardChoice['when']): Span | 'now' | 'pastSeason' {
  if (typeof when === 'number') return 'pastSeason';
  return board === 'richest' ? 'now' : when;
}

function periodName(t: Translator, board: string, when: BoardChoice['when']): string {
  const kind = periodKind(board, when);
  return kind === 'now' || kind === 'pastSeason'
    ? t(`standings.leaderboard.${kind}`, { season: `${when}` })
    : t(`standings.spans.${kind}`);
}

const figureOf = (t: Translator, board: string, { chips }: Placing): string =>
  board === 'richest' ? t.number(chips) : t.signed(chips);

function plateOf(t: Translator, { board, own }: Leaderboard, placing: Placing): Plate {
  const { memberId, name, username, rank, chips } = placing;
  const unnamed = t('standings.leaderboard.picture.unnamedMember', { lastDigits: memberId.slice(-4) });
  return {
    player: { id: memberId, name: name ?? unnamed, username: username ?? unnamed },
    rank,
    figure: figureOf(t, board, placing),
    isDown: chips < 0,
    isOwn: memberId === own?.memberId,
  };
}

function placingLine(t: Translator, { board, own }: Leaderboard, placing: Placing): string {
  const words = t('standings.leaderboard.placing', {
    member: nameOrMention(t, placing, (name) => shortName(name, NAME_ROOM)),
    figure: figureOf(t, board, placing),
  });
  return `${code(t.number(placing.rank))} ${placing.memberId === own?.memberId ? bold(words) : words}`;
}

function ownRankLine(t: Translator, { board, own }: Leaderboard): string {
  if (!own) return t('standings.leaderboard.notRanked');
  const place = { rank: own.rank, figure: figureOf(t, board, own) };
  return t('standings.leaderboard.ownRank', { ...place, size: Math.abs(own.chips) });
}

function boardMenu({ board: shown, when }: Leaderboard, context: CommandContext): Row {
  const options = boardIdsOf(context.casino.games).map((board) => {
    const { title, about } = describeBoard(board, context);
    return {
      label: title,
      description: about,
      value: encodeChoice({ board, when, page: 0 }),
      default: board === shown,
    };
  });
  return menu(idOf('board'), context.t('standings.leaderboard.menu'), options);
}

/** There is no menu where there is only one period to choose. */
function periodMenu(t: Translator, { board, when: shown, seasonEnds }: Leaderboard): Row[] {
  const option = (when: BoardChoice['when'], description?: string): APISelectMenuOption => ({
    label: periodName(t, board, when),
    description,
    value: encodeChoice({ board, when, page: 0 }),
    default: when === shown,
  });
  const past = seasonEnds.map((at, index) =>
    option(index + 1, t('standings.leaderboard.endedOn', { date: inUtc(t, at, 'date') })),
  );
  const options = [...spansOf(board).map((span) => option(span)), ...past.reverse().slice(0, SEASONS_LISTED)];
  return options.length > 1 ? [menu(idOf('period'), t('standings.period'), options)] : [];
}

function pageButtons(t: Translator, found: Leaderboard): (Button | false)[] {
  const { board, when, page, hasMore, own } = found;
  if (page === 0 && !hasMore) return [];
  const to = (topic: string, target: BoardChoice['page']): string => idOf(topic, { board, when, page: target });
  return [
    button(to('previous', Math.max(0, page - 1)), t('general.previous'), { isEnabled: page > 0 }),
    button(to('next', page + 1), t('general.next'), { isEnabled: hasMore }),
    page > 1 && button(to('top', 0), t('standings.leaderboard.top')),
    own !== null && !isOnPage(found) && button(to('own', 'own'), t('standings.leaderboard.myRank')),
  ];
}
