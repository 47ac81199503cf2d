import { LEVELS, stakesId } from '../../games/poker/config.ts';
import type { PokerSettings } from '../../games/poker/settings.ts';
import { pokerConfig } from '../../games/poker/settings.ts';
import { isVariantId, VARIANT_IDS, VARIANTS } from '../../games/poker/variants.ts';
import { GAME_NAMES, POKER, VARIANT_NAMES } from '../../text/poker/names.ts';
import { dealersChoiceRules, pokerRules, variantRules } from '../../text/poker/rules.ts';
import type { RulesTopic } from '../game-presenter.ts';

const CHOICE = 'dealers-choice';

export const RULES_TOPICS: RulesTopic[] = [
  { id: 'poker', title: () => POKER },
  { id: CHOICE, title: () => GAME_NAMES[CHOICE] },
  ...VARIANT_IDS.map((id) => ({ id, title: () => VARIANT_NAMES[id] })),
];

export function rules(settings: PokerSettings, topic: string): string[] {
  const config = pokerConfig(settings, CHOICE);
  const { stakes } = config;
  if (stakes.game !== CHOICE) throw new Error("Dealer's choice was given blinds");
  if (topic === CHOICE) return dealersChoiceRules(config, stakes, VARIANTS);
  if (!isVariantId(topic)) return pokerRules(config);
  const hasTables = topic === 'holdem' || topic === 'omaha';
  const levels = hasTables ? LEVELS.map((level) => pokerConfig(settings, stakesId(topic, level))) : [];
  return variantRules(topic, VARIANTS[topic], stakes, levels);
}
