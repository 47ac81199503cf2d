import { channel, plain } from '../discord/markdown.ts';
import type { FundsRefusal, Player } from '../games/game.ts';
import type { AmountRefusal } from '../games/shared/amount.ts';
import { chips, listOf, quoted } from './format.ts';

const SEATS = ['🟠 Orange', '🔷 Sky', '⭐ Yellow', '🟦 Blue', '🌸 Rose', '⚪ White'];

export const seatColour = (index: number): string => SEATS[index] ?? '';
export const seatLabel = (index: number, player: Player): string => `${seatColour(index)} · **${plain(player.name)}**`;

const SETTLED =
  'A round that had been dealt or spun was played out and paid, as `/history` shows. All other chips are back in their wallets.';

export const tableText = {
  join: 'Join',
  leave: 'Leave',
  rules: 'Rules',
  mySeat: 'My seat',
  back: 'Back',
  refresh: 'Refresh',
  openAnother: 'Open another table',
  title: (name: string, game: string): string => `${plain(name)} · ${game}`,
  threadName: (name: string, game: string): string => `${name} · ${game}`,
  round: (id: string): string => `Round ${id}`,
  resting: 'Nobody is seated. Press **Join** to start playing.',
  closing: 'This table closes when the round has been paid.',
  closed: {
    unreachable: `This table closed because the bot could no longer post here. ${SETTLED}`,
    fault:
      'This table closed because of a fault in the bot. The round is void, and all chips are back in their wallets.',
    moderator: `A moderator closed this table. ${SETTLED}`,
    season: 'This table closed for the start of a new season.',
    replaced: 'This empty table closed to make room for another.',
  },
  // Shown on the table, and given as a refusal.
  holds: {
    paused: 'A moderator has paused play here. A round under way is finished; no new one starts.',
    season: 'A new season is about to start. A round under way is finished; try again in a minute.',
    gameOff: 'An admin has turned this game off here. `/help` lists the others.',
    wrongChannel: 'Games are not played in this channel.',
  },
  panelExpiring: 'This panel has timed out. Press **Refresh** to see your seat again.',
  seatGone: 'You are no longer at this table. Your chips are in your wallet.',
  elsewhere: (channelId: string): string => `Your table is in ${channel(channelId)}.`,
  left: (game: string, channelId: string): string => `You left ${game} in ${channel(channelId)}.`,
  leaving: (game: string, channelId: string): string =>
    `You leave ${game} in ${channel(channelId)} when this round has been paid. What you have bet stays in it.`,
  notAtAnyTable: 'You are not seated at any table. `/roulette`, `/blackjack` or `/poker` takes a seat.',
  missingPermissions: (names: string[]): string =>
    `The bot cannot run a table here without ${listOf(names.map((name) => `**${name}**`))}. ` +
    'Ask an admin to allow that, or use another channel.',
  noThreadHere: 'A new thread cannot be started here. Open a table in another channel or post.',
  threadFailed: 'Discord would not start a new thread. Nothing was staked. Try again, or use another channel.',
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    CreatePublicThreads: 'Create Public Threads',
    AttachFiles: 'Attach Files',
    EmbedLinks: 'Embed Links',
  },
};

/** Refusals that any table can give and that need no facts. */
export const plainRefusals = {
  tableFull: 'Table full: all six seats are taken.',
  notSeated: 'You are not seated at this table. Press **Join** first.',
  tableClosed: 'That table has closed. `/help` shows how to open a new one.',
  stale: 'The table had moved on before that press arrived, so it did nothing. Press again if you still want to.',
  busy: 'The table is busy, and nothing was changed. Try again in a moment.',
  fault: tableText.closed.fault,
  channelFull: 'This channel has as many tables as it may. Join one of them, or use another channel.',
};

export function noFunds({ needed, wallet }: FundsRefusal): string {
  const advice = wallet === 0 ? '' : 'Bet less, or `all`. ';
  return `That takes ${chips(needed)}, and you have ${chips(wallet)}. ${advice}\`/daily\` gives free chips once a day.`;
}

const AMOUNT_PROBLEMS: Record<AmountRefusal['why'], string> = {
  unreadable: 'is not an amount',
  notPositive: 'is not more than zero',
  fraction: 'is not a whole number of chips',
  ambiguous: 'could be read in two ways',
  tooLarge: 'is more chips than there can be',
  overAll: 'is more than all you have',
};

export function badAmount({ typed, why }: AmountRefusal): string {
  return `${quoted(typed)} ${AMOUNT_PROBLEMS[why]}. Try \`500\`, \`2.5k\`, \`50%\`, \`half\` or \`all\`.`;
}
