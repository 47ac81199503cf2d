import { LRUCache } from 'lru-cache';
import { channel, code, excerpt, plain, user } from '../discord/markdown.ts';
import { type Chips, type Player, total } from '../games/game.ts';
import type { AmountRefusal } from '../games/shared/amount.ts';
import type { Phrase, Translator } from '../i18n/translator.ts';
import { graphemes, printable } from '../platform/text.ts';

// These words are used by several games or commands.

const SEAT_COLOURS = ['orange', 'sky', 'yellow', 'blue', 'rose', 'white'] as const;

/** Someone who waits for a chair has no colour yet. */
export function seatColour(t: Translator, index: number): string {
  const colour = SEAT_COLOURS[index];
  return colour ? t(`tables.seats.${colour}`) : '';
}

const SEAT_MARKS = ['🟠', '🔷', '⭐', '🟦', '🌸', '⚪\ufe0f'];

/** It matches the seat's chips in the picture. */
export const seatMark = (index: number): string => SEAT_MARKS[index] ?? '';

const WIDE_LETTER = /[MWmw@%…\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}\uff00-\uffef]/u;
/** Cyrillic has no narrow letters like i, l and t. */
const BROAD_LETTER = /[\p{Lu}\p{sc=Cyrillic}]/u;
const measure = (letter: string): number => (WIDE_LETTER.test(letter) ? 1.8 : BROAD_LETTER.test(letter) ? 1.2 : 1);
/** Every frame measures its lines, and most of their letters are among these. */
const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => measure(String.fromCharCode(code)));
const widthOfLetter = (letter: string): number =>
  (letter.length === 1 && ASCII_WIDTHS[letter.charCodeAt(0)]) || measure(letter);

/** A rough width in ordinary letters, without markdown's signs and invisible marks. A phone's line holds about 40. */
export const textWidth = (words: string): number =>
  total(graphemes(words.replace(/\\(.)|\*\*|[\u200b\u2068\u2069]/g, '$1')).map(widthOfLetter));

/** Every frame of a table names its players again. */
const shortNames = new LRUCache<string, string>({ max: 4000 });

/** A member's name, escaped, and cut so that it leaves room on its line. */
export function shortName(name: string, room = 14): string {
  const key = `${room} ${name}`;
  const short = shortNames.get(key) ?? cutToRoom(name, room);
  shortNames.set(key, short);
  return short;
}

function cutToRoom(name: string, room: number): string {
  const letters = graphemes(printable(name));
  const widths = letters.map(widthOfLetter);
  const fits = (count: number, spare: number): boolean => total(widths.slice(0, count)) + spare <= room;
  if (fits(letters.length, 0)) return plain(name);
  const kept = letters.filter((_, index) => fits(index + 1, widthOfLetter('…')));
  return plain(`${kept.join('').trimEnd()}…`);
}

export const seatLabel = (index: number, player: Player, room?: number): string =>
  `${seatMark(index)} **${shortName(player.name, room)}**`;

export function badAmount({ typed, why }: AmountRefusal): Phrase {
  return (t) => t(`general.badAmount.${why}`, { typed: excerpt(typed) });
}

/** An amount with the server's name for its play money. */
export const money = (t: Translator, amount: Chips): string => t('general.money', { amount });

/** Where a member has erased their data, a stand-in has taken the place of their id, and cannot be mentioned. */
export const mention = (t: Translator, memberId: string): string =>
  /^\d+$/.test(memberId) ? user(memberId) : t('general.formerMember');

export const channelList = (t: Translator, channelIds: string[]): string =>
  t.list(firstFew(t, channelIds.map(channel)));

/** One line of a leaderboard. `member` must be ready for a message. */
export const rankedLine = (t: Translator, rank: number, member: string, figure: string): string =>
  `${code(t.number(rank))} ${t('standings.leaderboard.placing', { member, figure })}`;

/** Keeps a list that has no upper limit from filling the message. */
export function firstFew(t: Translator, items: string[], most = 10): string[] {
  return items.length <= most ? items : [...items.slice(0, most), t('general.andMore', { count: items.length - most })];
}
