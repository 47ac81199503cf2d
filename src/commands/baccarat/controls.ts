import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import { answer } from '../../discord/interaction.ts';
import { excerpt } from '../../discord/markdown.ts';
import type { Form, Intent, Meaning, Press } from '../../discord/screen.ts';
import { BET_IDS, type BetId } from '../../games/baccarat/bets.ts';
import type { BaccaratAction } from '../../games/baccarat/betting.ts';
import { BACCARAT } from '../../games/baccarat/definition.ts';
import { betName } from '../../games/baccarat/names.ts';
import { isRefusal } from '../../games/game.ts';
import { LONGEST_AMOUNT, parseAmount } from '../../games/shared/amount.ts';
import { folded } from '../../games/shared/typed-text.ts';
import { type Languages, perLanguage, spellings } from '../../games/shared/vocabulary.ts';
import type { Translator } from '../../i18n/translator.ts';
import { amountField, betForm, sitDownToBet, type TypedBet, tableIntent } from '../bet-then-deal.ts';
import { type PressableCommand, slashCommand, textOption } from '../command.ts';
import { badAmount } from '../wording.ts';

const LONGEST_TYPED = 40;

/** How members write each bet in English, in lower case and with nothing but its letters. */
const SPELLINGS: Record<BetId, string[]> = {
  player: ['player', 'p', 'punto'],
  banker: ['banker', 'b', 'bank', 'banco'],
  tie: ['tie', 't'],
  player_pair: ['playerpair', 'ppair', 'pp'],
  banker_pair: ['bankerpair', 'bankpair', 'bpair', 'bp'],
};

const lettersOf = (typed: string): string => folded(typed.normalize('NFKC')).replace(/[\s_.-]/g, '');

const betsIn = perLanguage((t) => {
  const namesOf = (id: BetId): string[] => [betName(t, id), ...spellings(t(`baccarat.typed.${id}`))];
  return new Map(BET_IDS.flatMap((id) => namesOf(id).map((name) => [lettersOf(name), id])));
});

export function parseBet(typed: string, languages: Languages = []): BetId | undefined {
  const letters = lettersOf(typed);
  const own = languages.map((t) => betsIn(t).get(letters)).find(Boolean);
  return own ?? BET_IDS.find((id) => SPELLINGS[id].includes(letters));
}

export const baccaratCommand: PressableCommand = {
  define: (t) =>
    slashCommand(BACCARAT.id, t('baccarat.command.description'), [
      {
        type: ApplicationCommandOptionType.String,
        name: 'bet',
        description: t('baccarat.command.bet'),
        choices: BET_IDS.map((value) => ({ name: betName(t, value), value })),
      },
      textOption('amount', t('baccarat.command.amount'), { isRequired: false, longest: LONGEST_AMOUNT }),
    ]),

  open: (interaction, context) => sitDownToBet(interaction, context, BACCARAT.id, null),

  async run(interaction, context) {
    const [bet, amount] = [interaction.options.getString('bet'), interaction.options.getString('amount')];
    if (bet !== null)
      return sitDownToBet(
        interaction,
        context,
        BACCARAT.id,
        typedBet(bet, amount ?? '', context.currency, context.caller.languages),
      );
    if (amount === null) return sitDownToBet(interaction, context, BACCARAT.id, null);
    return answer(context.api, interaction, say(context.t('baccarat.command.amountWithoutBet')));
  },
};

export function form({ verb }: Meaning, id: MakeId, t: Translator): Form<BaccaratAction> | undefined {
  if (verb !== 'form') return undefined;
  const [label, help, example] = [t('baccarat.form.bet'), t('baccarat.form.betHelp'), t('baccarat.form.betExample')];
  return betForm(id, t('baccarat.form.title'), [
    { name: 'bet', label, help, example, longest: LONGEST_TYPED },
    amountField(t, { help: t('baccarat.form.amountHelp'), longest: LONGEST_AMOUNT, isRequired: false }),
  ]);
}

export function interpret({ verb, argument, fields, currency, languages }: Press): Intent<BaccaratAction> | null {
  if (verb === 'bet') return typedBet(argument, '', currency);
  if (verb === 'typed') return typedBet(fields.bet ?? '', fields.amount ?? '', currency, languages);
  if (verb === 'smaller' || verb === 'larger') return { action: { type: 'pickChip', chip: Number(argument) } };
  return tableIntent(verb);
}

/** With no amount, it bets the chip in hand. */
function typedBet(
  typed: string,
  typedAmount: string,
  currency: string,
  languages: Languages = [],
): TypedBet<BaccaratAction> {
  const spot = parseBet(typed, languages);
  if (!spot) return { problem: (t) => t('baccarat.refused.unknownBet', { typed: excerpt(typed) }) };
  if (typedAmount.trim() === '') return { action: { type: 'bet', spot } };
  const amount = parseAmount(typedAmount, currency, languages);
  return isRefusal(amount) ? { problem: badAmount(amount) } : { action: { type: 'bet', spot, amount } };
}
