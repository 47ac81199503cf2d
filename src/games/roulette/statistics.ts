import { type Colour, colourOf, POCKETS, type Pocket } from './wheel.ts';

const SHOWN = 3;

export interface Statistics {
  spins: number;
  hot: Pocket[];
  cold: Pocket[];
  /** Whole percentages that add up to 100, or all zero before the first spin. */
  percent: Record<Colour, number>;
}

/** Hot numbers came up most, the latest first among equals. Cold ones came up least, the longest unseen first. */
export function statisticsOf(history: readonly Pocket[]): Statistics {
  const tallies = POCKETS.map((pocket) => ({
    pocket,
    hits: history.filter((spun) => spun === pocket).length,
    spinsAgo: history.includes(pocket) ? history.indexOf(pocket) : history.length,
  }));
  const hottest = tallies.toSorted((a, b) => b.hits - a.hits || a.spinsAgo - b.spinsAgo);
  const coldest = tallies.toSorted((a, b) => a.hits - b.hits || b.spinsAgo - a.spinsAgo);
  const top = (ranked: typeof tallies): Pocket[] => ranked.slice(0, SHOWN).map(({ pocket }) => pocket);
  return {
    spins: history.length,
    hot: top(hottest.filter(({ hits }) => hits > 0)),
    cold: history.length > 0 ? top(coldest) : [],
    percent: percentages(history),
  };
}

function percentages(history: readonly Pocket[]): Record<Colour, number> {
  const percent = { red: 0, green: 0, black: 0 };
  if (history.length === 0) return percent;
  const shares = (['red', 'green', 'black'] as const).map((colour) => {
    const exact = (100 * history.filter((pocket) => colourOf(pocket) === colour).length) / history.length;
    percent[colour] = Math.floor(exact);
    return { colour, remainder: exact % 1 };
  });
  const missing = 100 - percent.red - percent.green - percent.black;
  for (const { colour } of shares.sort((a, b) => b.remainder - a.remainder).slice(0, missing)) percent[colour] += 1;
  return percent;
}
