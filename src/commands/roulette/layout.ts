import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';

/** How a member has arranged their panel. It rides in the panel's ids and is none of the table's business. */
export interface Layout {
  showsWheel: boolean;
  /** The number whose spots are on offer. */
  pocket: Pocket | undefined;
  page: number;
}

export function readLayout(text: string): Layout {
  const [picture, pocket, page] = text.split('.');
  return { showsWheel: picture === 'w', pocket: POCKETS.find((known) => known === pocket), page: Number(page) || 0 };
}

export function writeLayout({ showsWheel, pocket, page }: Layout): string {
  return [showsWheel ? 'w' : 'f', pocket ?? '', page].join('.');
}
