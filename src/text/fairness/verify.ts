import { plain } from '../../discord/markdown.ts';
import type { Card } from '../../games/shared/cards.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { lines } from '../../platform/text.ts';
import { plural } from '../format.ts';
import { seatColour } from '../tables.ts';

export const seedText = {
  description: 'Add words of your own to the shuffles of your rounds',
  text: 'Anything that is hard to guess. Other members can read it in proofs',
  empty: 'A seed needs something to read. Try `/seed text:green tea at noon`.',
  set: (seed: string): string =>
    lines(
      `Your seed is now “${plain(seed)}”.`,
      'It is mixed into every shuffle and spin at your tables from here on. It protects you most in the two rounds whose commitments are on the table now, so change it whenever you like.',
      '-# Anyone here can read it in the proofs of those rounds, though not under your name. Put nothing private in it.',
    ),
};

export const verifyText = {
  description: 'Check that a round was drawn fairly, and get its proof',
  round: 'The number of the round, as on the table',
  holds: (id: number, game: string): string => `### ✅ Round ${id} · ${game}: the proof holds`,
  fails: (id: number, game: string, problem: string): string =>
    lines(
      `### ❌ Round ${id} · ${game}: the proof does not hold`,
      `The record of this round disagrees with its commitment: ${problem}.`,
      'Keep the file, and show it to a moderator.',
    ),
  isVoid: 'The round was void: nobody won or lost a chip in it.',
  committed: (commitment: string, isSealed: boolean): string =>
    `**Before play**, the bot locked in ${isSealed ? 'a shuffled deck' : 'a secret'}. This is its commitment, which should be the one that you saw on the table:\n\`${commitment}\``,
  mixed: (seeds: number, presses: number): string =>
    `**Then** it mixed in ${plural(seeds, 'seed')} and ${presses === 1 ? 'the id of 1 press' : `the ids of ${presses} presses`} made after the commitment.`,
  unmixed: (seeds: number): string =>
    `**Then** it mixed in ${plural(seeds, 'seed')}. Nobody pressed anything between the commitment and the shuffle, so unless a seed changed in that time, the bot could have known the result as it committed.`,
  seed: (seat: number, seed: string): string => `- ${seatColour(seat)}: “${plain(seed)}”`,
  nothingDrawn: 'It ended before anything was shuffled or spun.',
  pocket: (name: string): string => `**Together** they give **${name}**, where the ball landed.`,
  unpaidPocket: (name: string): string => `**Together** they give **${name}**, where the ball would have landed.`,
  shoe: (decks: number, cards: Card[]): string =>
    `**Together** they give a shoe of ${plural(decks, 'deck')} that begins just as it was dealt: ${cardsText(cards)}`,
  opened: (cards: Card[]): string =>
    cards.length === 0
      ? '**Together** they fix the order of the deck. You saw no card of this hand, so none is opened.'
      : `**Together** they fix the order of the deck, and each card that you saw lay in its place: ${cardsText(cards)}\nAll other cards stay sealed.`,
  ownCards: '-# This file opens your own cards too. Whoever you send it to can read them.',
  limits: (isSealed: boolean): string =>
    `-# Not proved: that whoever runs the bot did not look,${isSealed ? ' that the sealed cards make a legal deck,' : ''} or that the ids are those of real presses. To check the file without trusting the bot, run \`baize verify\` on it, or write a checker from docs/fairness.md in Baize's source.`,
};
