import type { APISelectMenuOption } from 'discord.js';
import type { BoardPage, Placing } from '../../casino/standings/leaderboard.ts';
import { SPANS, type Span } from '../../casino/standings/periods.ts';
import { button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { plain } from '../../discord/markdown.ts';
import type { Screens } from '../../discord/screen.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { toJpeg } from '../../render/canvas.ts';
import { drawLeaderboard, type Plate } from '../../render/standings/leaderboard.ts';
import { generalText } from '../../text/commands.ts';
import { chips } from '../../text/format.ts';
import { moment, SPAN_NAMES, signed } from '../../text/standings/figures.ts';
import { leaderboardText as words } from '../../text/standings/leaderboard.ts';

export interface Choice {
  board: string;
  /** A period under way, or a past season's number. */
  when: Span | number;
  page: number | 'own';
}

interface NamedBoard {
  id: string;
  title: string;
  about: string;
}

interface Surroundings {
  boards: NamedBoard[];
  /** When each past season ended. */
  ends: number[];
  currency: string;
}

/** A menu has room for 25 options. */
const SEASONS_OFFERED = 25 - SPANS.length;

const encodeChoice = ({ board, when, page }: Choice): string => `${board}.${when}.${page}`;

export function decodeChoice(encoded: string): Choice | null {
  const [, board, season, span, page] = /^([\w-]+)\.(?:([1-9]\d{0,5})|([a-z]+))\.(own|\d{1,6})$/.exec(encoded) ?? [];
  const when = season ? Number(season) : SPANS.find((known) => known === span);
  return board && when ? { board, when, page: page === 'own' ? page : Number(page) } : null;
}

export function boardsOf(screens: Screens): NamedBoard[] {
  return [
    { id: 'richest', title: words.richest, about: words.aboutRichest },
    { id: 'winnings', title: words.winnings, about: words.aboutWinnings },
    ...[...screens].map(([id, { title }]) => ({ id, title: words.winningsAt(title(ENGLISH)), about: words.aboutGame })),
  ];
}

function nameOfPeriod({ board, when }: Omit<Choice, 'page'>): string {
  if (typeof when === 'number') return words.pastSeason(when);
  return board === 'richest' ? words.now : SPAN_NAMES[when];
}

export function leaderboardFrame(shown: Omit<Choice, 'page'>, found: BoardPage, around: Surroundings): Frame {
  const { title = '', about = '' } = around.boards.find(({ id }) => id === shown.board) ?? {};
  const when = nameOfPeriod(shown);
  const plateOf = (placing: Placing): Placing & Plate => {
    const { memberId, name, username } = placing;
    return {
      ...placing,
      player: { id: memberId, name: name ?? words.unseen(memberId), username: username ?? words.unseen(memberId) },
      figure: shown.board === 'richest' ? chips(placing.chips) : signed(placing.chips),
      isDown: placing.chips < 0,
      isOwn: memberId === found.own?.memberId,
    };
  };
  const [plates, own] = [found.placings.map(plateOf), found.own && plateOf(found.own)];
  const below = plates.some(({ isOwn }) => isOwn) ? null : own;
  const scene = { heading: { title, subtitle: about, note: when }, plates, below };
  return {
    picture: picture(ENGLISH, scene, words.alt(title, when), (each) => toJpeg(drawLeaderboard(each))),
    body: [
      paragraph(words.page(title, when, plates, own, plain(around.currency))),
      ...menus(shown, around),
      ...pageButtons(shown, found, below !== null),
    ],
  };
}

const idOf = (topic: string, choice?: Choice): string =>
  encodeControl({ kind: 'do', command: 'leaderboard', topic, argument: choice ? encodeChoice(choice) : '' });

function menus({ board, when }: Omit<Choice, 'page'>, { boards, ends }: Surroundings): Row[] {
  const boardOptions = boards.map(({ id, title, about }) => ({
    label: title,
    description: about,
    value: encodeChoice({ board: id, when, page: 0 }),
    default: id === board,
  }));
  const periodOption = (offered: Choice['when'], description?: string): APISelectMenuOption => ({
    label: nameOfPeriod({ board, when: offered }),
    description,
    value: encodeChoice({ board, when: offered, page: 0 }),
    default: offered === when,
  });
  const past = ends.map((at, index) => periodOption(index + 1, words.ended(moment(at, 'date'))));
  const periodOptions = [
    ...SPANS.filter((span) => board !== 'richest' || span === 'season').map((span) => periodOption(span)),
    ...past.reverse().slice(0, SEASONS_OFFERED),
  ];
  return [
    menu(idOf('board'), words.pickBoard, boardOptions),
    ...(periodOptions.length > 1 ? [menu(idOf('period'), words.pickPeriod, periodOptions)] : []),
  ];
}

function pageButtons(shown: Omit<Choice, 'page'>, { page, hasMore }: BoardPage, isOwnElsewhere: boolean): Row[] {
  if (page === 0 && !hasMore) return [];
  const to = (topic: string, target: Choice['page']): string => idOf(topic, { ...shown, page: target });
  return [
    row(
      button(to('previous', Math.max(0, page - 1)), generalText.previous, { isEnabled: page > 0 }),
      button(to('next', page + 1), generalText.next, { isEnabled: hasMore }),
      page > 1 && button(to('top', 0), words.top),
      isOwnElsewhere && button(to('own', 'own'), words.myRank),
    ),
  ];
}
