import { channel, countdown, timestamp } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { quoted } from '../format.ts';
import { someChannels } from './staff.ts';

const within = (channelIds: string[]): string =>
  channelIds.includes('') ? 'in the whole server' : `in ${someChannels(channelIds)}`;
const undoing = (channelId: string): string =>
  channelId ? `\`/floor resume\` in ${channel(channelId)}` : '`/floor resume everywhere:True`';

export const pauseText = {
  pause: 'Stop new rounds from starting',
  resume: 'Let new rounds start again',
  everywhere: 'True for the whole server; otherwise this channel and its threads',
  paused: (channelId: string): string =>
    `Play is paused ${within([channelId])}. Rounds under way are finished, and no new one starts. ${undoing(channelId)} undoes this.`,
  pausedAlready: (channelId: string): string =>
    `Play is paused ${within([channelId])} already. ${undoing(channelId)} undoes that.`,
  resumed: (channelId: string): string => `New rounds can start again ${within([channelId])}.`,
  notPaused: (channelId: string): string => `Play is not paused ${within([channelId])}.`,
  stillPaused: (channelIds: string[]): string =>
    `Play stays paused ${within(channelIds)}. ${undoing('')} lifts every pause.`,
};

const areOff = (until: Date | null): string =>
  until
    ? `House players are off until ${timestamp(until.getTime(), 'f')} (${countdown(until.getTime())}).`
    : 'House players are off until a moderator uses `/pokeradmin bots on`.';

export const botsText = {
  bots: 'Turn the house players on or off',
  on: 'Let house players sit at poker tables again',
  off: 'Send the house players away from every poker table',
  for: 'How long, such as 30m, 2h or 7d; otherwise until you turn them on',
  badDuration: (typed: string): string =>
    `${quoted(typed)} is not a length of time from a minute to a year. Try \`30m\`, \`2h\` or \`7d\`, or leave \`for\` out. Nothing was changed.`,
  areOff,
  turnedOff: (until: Date | null): string =>
    lines(areOff(until), 'Those in a hand leave when it ends, and the rest have left.'),
  turnedOn(wereOff: boolean, disabledIn: string[]): string {
    if (disabledIn.length === 0)
      return wereOff
        ? 'House players are on again, until a moderator turns them off.'
        : 'House players are on already.';
    return lines(
      wereOff ? 'Moderators no longer keep the house players away.' : 'No moderator has turned the house players off.',
      `They stay off ${within(disabledIn)}, because an admin has turned \`house.enabled\` off.`,
    );
  },
};
