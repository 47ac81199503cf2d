import type { RaiseOptions } from '../../games/poker/views.ts';
import { chips } from '../format.ts';

type Preset = RaiseOptions['presets'][number];

const SIZES: Partial<Record<Preset['size'], string>> = { half: ' (½ pot)', threeQuarters: ' (¾ pot)', pot: ' (pot)' };

export const buttonText = {
  fold: 'Fold',
  check: 'Check',
  call: (price: number): string => `Call ${chips(price)}`,
  allIn: (stack: number | null): string => (stack ? `All in ${chips(stack)}` : 'All in'),
  preset(verb: RaiseOptions['verb'], { size, to }: Preset): string {
    const move = size === 'complete' ? 'Complete to' : verb === 'bet' ? 'Bet' : 'Raise to';
    return `${move} ${chips(to)}${SIZES[size] ?? ''}`;
  },
  typed: (verb: RaiseOptions['verb']): string => (verb === 'bet' ? 'Bet…' : 'Raise…'),
  checkFold: (isOn: boolean): string => (isOn ? 'Check/fold ✓' : 'Check/fold'),
  discard: (count: number): string => `Discard ${count || 'none'}`,
  selected: (card: string): string => `✕ ${card}`,
  wild: (isOn: boolean): string => `Deuces wild: ${isOn ? 'on' : 'off'}`,
  buyIn: (amount: number): string => `Buy in ${chips(amount)}`,
  otherAmount: 'Other amount…',
  addChips: 'Add chips',
  sitOut: 'Sit out',
  dealMeIn: 'Deal me in',
  askForSeat: 'Ask for the seat',
  stay: 'Stay',
  leaveAndFold: 'Leave and fold',
};

const between = (least: number, most: number): string => `From ${chips(least)} to ${chips(most)}.`;

export interface FormText {
  title: string;
  label: string;
  help: string;
}

export const formText = {
  bet: (least: number, most: number): FormText => ({
    title: 'Bet',
    label: 'How much?',
    help: `${between(least, most)} "half" is half the pot.`,
  }),
  raise: (least: number, most: number): FormText => ({
    title: 'Raise',
    label: 'Raise to how much in all?',
    help: `${between(least, most)} "half" raises by half the pot.`,
  }),
  buyIn: (least: number, most: number): FormText => ({
    title: 'Buy in',
    label: 'How many chips?',
    help: `${between(least, most)} What is left comes back when you leave.`,
  }),
  addChips: (least: number, most: number): FormText => ({
    title: 'Add chips',
    label: 'How many more?',
    help: `${between(least, most)} They play from the next hand.`,
  }),
};

export const amountExample = (least: number): string => `${chips(least)}, min or max`;

export const commandText = {
  description: "Play hold'em, Omaha or dealer's choice, against members or the house",
  game: "Which game (hold'em if you do not say)",
  stakes: "The size of the blinds in hold'em and Omaha (low if you do not say)",
  buyIn: 'Chips to bring to the table, such as 2000, 2.5k, min or max',
  house: 'False opens the table without computer players',
  levels: { low: 'Low', medium: 'Medium', high: 'High' },
  oneLevel: "Dealer's choice has one level of stakes. Leave `stakes` out, or pick hold'em or Omaha.",
};
