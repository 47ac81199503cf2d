import { bold } from '../../discord/markdown.ts';
import type { Chips, Player } from '../../games/game.ts';
import type { Occupant, PokerConfig } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, type Optional } from '../../platform/text.ts';
import { shortName } from '../wording.ts';

// These words are used by several of the table, the panel, the pictures, the rules and the retelling.

/** Joins whole sentences on one line. */
export const sentences = (...parts: Optional[]): string => parts.filter(Boolean).join(' ');

export function playerName(t: Translator, player: Player, isHouse: boolean, room?: number): string {
  const name = bold(shortName(player.name, room));
  return isHouse ? t('general.housePlayer', { name }) : name;
}

export const occupantName = (t: Translator, { player, portrait }: Occupant, room?: number): string =>
  playerName(t, player, portrait !== null, room);

export function nameAmong(t: Translator, occupants: Occupant[], playerId: string): string {
  const occupant = occupants.find(({ player }) => player.id === playerId);
  return occupant ? occupantName(t, occupant) : t('poker.players.unknown');
}

/** Lists amounts to choose from, as in "100, 250 or 500". */
export const amountChoices = (t: Translator, amounts: Chips[]): string => t.list(amounts.map(t.number), 'or');

export function stakesLine(t: Translator, { stakes }: PokerConfig): string {
  if (stakes.game !== 'dealers-choice')
    return t('poker.limits.blinds', { smallBlind: stakes.smallBlind, bigBlind: stakes.bigBlind });
  const amounts = amountChoices(t, stakes.betAmounts);
  return dotted(t('poker.limits.ante', { ante: stakes.ante }), t('poker.limits.bets', { amounts }));
}

export function limitsLine(t: Translator, config: PokerConfig): string {
  const { minBuyIn, maxBuyIn } = config;
  return dotted(stakesLine(t, config), t('poker.limits.buyIn', { minBuyIn, maxBuyIn }));
}
