import { countdown, plain, timestamp } from '../../discord/markdown.ts';
import { netText } from '../blackjack/hands.ts';
import { chips, plural, quoted } from '../format.ts';

interface Listed {
  id: number;
  isVoid: boolean;
  net: number;
  endedAt: number;
}

/** A player's name, ready for a message. */
export type NameOf = (playerId: string) => string;

export const lateness = (timedOut: boolean): string => (timedOut ? ' (out of time)' : '');

const outcome = ({ isVoid, net }: Listed): string => (isVoid ? 'void' : netText(net));

export const roundText = {
  badId: (typed: string): string =>
    `${quoted(typed)} is not a round. Give the number after "Round" on the table, such as \`42\`. \`/history\` lists yours.`,
  unknown: (id: number, days: number): string =>
    `This server has no record of round ${id}. A round has one from its first bet until ${plural(days, 'day')} after it ends. \`/history\` lists yours.`,
  inPlay: (id: number): string => `Round ${id} is still in play. Ask again when it has ended.`,
  noProof: (id: number): string =>
    `Round ${id} has no proof: it began before this casino made commitments. \`/history round:${id}\` retells it.`,
  choice: (round: Listed, game: string): string => `Round ${round.id} · ${game} · ${outcome(round)}`,
};

export const historyText = {
  description: 'List your finished rounds, or retell one',
  round: 'The number of a round to retell, as on the table',
  title: '### Your rounds',
  entry: (round: Listed, game: string): string =>
    `Round ${round.id} · ${game} · **${outcome(round)}** · ${countdown(round.endedAt)}`,
  none: 'You have no finished rounds on record. `/help` lists the games.',
  kept: (days: number): string => `-# Rounds are kept for ${plural(days, 'day')}.`,
  pick: 'Retell a round…',
  newer: 'Newer',
  older: 'Older',
  verify: 'Verify',
  back: 'My rounds',

  heading: (id: number, game: string, endedAt: number): string =>
    `### Round ${id} · ${game}\n-# Ended ${timestamp(endedAt, 'f')}`,
  player: (name: string, isHouse: boolean): string => `**${plain(name)}**${isHouse ? ' (house)' : ''}`,
  result: (name: string, staked: number, net: number): string => `${name} staked ${chips(staked)} and ${netText(net)}`,
  phh: '-# The file is this hand in PHH, for poker tools. It shows the cards that you could see.',
  isVoid: '**This round was void.** Nobody won or lost a chip in it.',
  noProof: '-# This round has no proof: it began before this casino made commitments.',
};
