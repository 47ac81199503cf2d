import { parseChips } from '../games/amount.ts';
import { STYLES, type Style } from '../games/poker/house/styles.ts';
import { MOST_CHIPS } from './setting.ts';
import { line, type ValueType } from './value-types.ts';

export function decimal(least: number, most: number, examples: number[]): ValueType<number> {
  return {
    takes: `a number from ${least} to ${most}, with at most two decimals`,
    examples: examples.map(String),
    parse(typed) {
      if (!/^(\d{1,3}|\d{0,3}[.,]\d{1,2})$/.test(typed.trim())) return undefined;
      const value = Number(typed.replace(',', '.'));
      return value >= least && value <= most ? value : undefined;
    },
    format: String,
  };
}

/** Undefined unless there are from one to `most` parts, and each can be read. */
function readAll<Item>(parts: string[], most: number, read: (part: string) => Item | undefined): Item[] | undefined {
  const items = parts.filter((part) => part.trim() !== '').map(read);
  return items.length >= 1 && items.length <= most && items.every((item) => item !== undefined) ? items : undefined;
}

export const betAmounts: ValueType<number[]> = {
  takes: '1 to 5 amounts, such as 100, 250, 500',
  examples: ['100, 250, 500', '100, 200', '500, 1000, 2500'],
  parse(typed) {
    // Where spaces part the amounts, a bare comma groups thousands, as in "500, 1,000". Otherwise it parts them.
    const separator = /\s/.test(typed.trim()) ? /,?\s+|;/ : /[,;]/;
    const amounts = readAll(typed.split(separator), 5, (part) => {
      const amount = part.startsWith('0') ? undefined : parseChips(part);
      return amount && amount <= MOST_CHIPS ? amount : undefined;
    });
    return amounts && [...new Set(amounts)].sort((a, b) => a - b);
  },
  format: (amounts) => amounts.join(', '),
};

export const houseStyles: ValueType<Style[]> = {
  takes: `1 to 20 of ${STYLES.join(', ')}, separated by commas`,
  examples: ['rock, regular, regular, gambler, drunk', 'regular', 'gambler, drunk'],
  parse: (typed) => readAll(typed.toLowerCase().split(/[,;\s]/), 20, (part) => STYLES.find((style) => style === part)),
  format: (styles) => styles.join(', '),
};

export const houseNames: ValueType<string[]> = {
  takes: '1 to 32 names of up to 20 characters, separated by commas',
  examples: [],
  parse: (typed) => readAll(typed.split(/[,;]/), 32, line(20).parse),
  format: (names) => names.join(', '),
};
