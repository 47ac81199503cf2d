import { channel } from '../../discord/markdown.ts';
import type { Level, PokerGame } from '../../games/poker/config.ts';
import { lines } from '../../platform/text.ts';
import { chips, listOf, plural, quoted } from '../format.ts';
import { GAME_NAMES } from '../poker/names.ts';
import { firstFew, mention } from './staff.ts';

interface Listed {
  channelId: string;
  roundId: number;
  isClosing: boolean;
  members: { memberId: string; chips: number }[];
  housePlayers: number;
}

const named = (title: string, channelId: string): string => `**${title}** in ${channel(channelId)}`;

export const pokerTitle = (game: PokerGame, level: Level): string =>
  game === 'dealers-choice' ? GAME_NAMES[game] : `${GAME_NAMES[game]}, ${level} stakes`;

export const floorText = {
  description: 'List the tables, and who is at them',
  table: 'Which table, if there are several',
  heading: '## Tables',
  empty: 'No table is open.',
  entry({ channelId, roundId, isClosing, members, housePlayers }: Listed, title: string): string {
    if (members.length + housePlayers === 0) return `${named(title, channelId)} · resting`;
    return lines(
      `${named(title, channelId)} · Round ${roundId}${isClosing ? ' · closing' : ''}`,
      ...members.map((seat) => `- ${mention(seat.memberId)} · ${chips(seat.chips)} on the table`),
      housePlayers > 0 && `- ${plural(housePlayers, 'house player')}`,
    );
  },
  choice: (title: string, channelName: string | undefined, seated: number): string =>
    `${title}${channelName ? ` in #${channelName}` : ''} · ${seated} seated`,
  whichTable: (tables: { title: string; channelId: string }[]): string =>
    `That could be ${listOf(firstFew(tables.map(({ title, channelId }) => named(title, channelId))), 'or')}. Pick one with \`table\`.`,
};

export const closeText = {
  description: 'Close a table; a round past its betting is played out and paid',
  noneHere: 'There is no table in this channel. Pick one with `table`; `/floor tables` lists them.',
  noSuchTable: (typed: string): string =>
    `No open table here goes by ${quoted(typed)}. Pick one of the suggestions; \`/floor tables\` lists them.`,
  ownTable: 'You are playing against other members at that table. Leave it first, or ask another moderator.',
  closed: (title: string, channelId: string): string =>
    `${named(title, channelId)} is closed. Stakes were returned, or played out and paid if betting had ended. \`/floor pause\` keeps a new table from opening.`,
  closing: (title: string, channelId: string): string =>
    `${named(title, channelId)} closes when its round has been played out and paid. Nobody can call that round off.`,
};

export const kickText = {
  description: 'Stand a member up from a table, with their chips',
  member: 'Whom to stand up',
  notSeated: (memberId: string, isTableNamed: boolean): string =>
    `${mention(memberId)} is not seated at ${isTableNamed ? 'that' : 'any'} table. \`/floor tables\` shows who is where.`,
  ownTable:
    'That would fold their hand at a table where you are playing. Wait until they are out of the hand, or ask another moderator.',
  kicked: (memberId: string, title: string, channelId: string, isLeaving: boolean): string =>
    lines(
      isLeaving
        ? `${mention(memberId)} leaves ${named(title, channelId)} when this round has been paid. What they have staked stands.`
        : `${mention(memberId)} has left ${named(title, channelId)}, with their chips.`,
      '-# They can sit down again unless you use `/floor freeze`.',
    ),
};
