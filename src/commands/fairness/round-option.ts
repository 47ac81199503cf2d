import { type APIApplicationCommandOption, ApplicationCommandOptionType } from 'discord.js';
import type { ProofRefusal } from '../../casino/history/proofs.ts';
import { playedRounds } from '../../casino/history/records.ts';
import type { Asked, Choice, Completion } from '../../discord/interaction.ts';
import { gameTitle } from '../../discord/screen.ts';
import type { Owner } from '../../economy/wallets.ts';
import { roundText } from '../../text/fairness/history.ts';
import type { CommandContext } from '../command.ts';
import { settingsAt } from '../transitional.ts';

const LONGEST_ROUND = 40;
const ROUNDS_SEARCHED = 200;
const TYPED_ROUND = /^\s*(?:round)?\s*#?(\d{1,15})\s*$/i;

export function roundOption(description: string, required: boolean): APIApplicationCommandOption {
  const type = ApplicationCommandOptionType.String;
  return { type, name: 'round', description, required, autocomplete: true, max_length: LONGEST_ROUND };
}

export const askerOf = ({ guildId, user }: Asked): Owner => ({ guildId, memberId: user.id });

export const titleOf = (game: string, { screens, t }: CommandContext): string => gameTitle(screens, game, t);

/** Takes `42`, and also `#42` or `Round 42` as copied from the table. */
export function roundIdFrom(typed: string): number | null {
  const [, digits] = TYPED_ROUND.exec(typed) ?? [];
  return digits === undefined ? null : Number(digits);
}

export async function suggestRounds(interaction: Completion, context: CommandContext): Promise<Choice[]> {
  const typed = `${roundIdFrom(interaction.options.getFocused()) ?? ''}`;
  return (await playedRounds(context.db, askerOf(interaction), ROUNDS_SEARCHED))
    .filter(({ id }) => `${id}`.startsWith(typed))
    .map((round) => ({ name: roundText.choice(round, titleOf(round.game, context)), value: `${round.id}` }));
}

export async function refusalOf(
  { refused }: ProofRefusal,
  id: number,
  asked: Asked,
  context: CommandContext,
): Promise<string> {
  if (refused !== 'unknown') return roundText[refused](id);
  return roundText.unknown(id, (await settingsAt(asked, context))['history.days']);
}
