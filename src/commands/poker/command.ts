import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer, type Pressed, type Slash } from '../../discord/interaction.ts';
import { bold } from '../../discord/markdown.ts';
import { isRefusal } from '../../games/game.ts';
import type { PokerAction } from '../../games/poker/actions.ts';
import { type CashLevel, LEVELS, POKER_GAMES, stakesId } from '../../games/poker/config.ts';
import { POKER } from '../../games/poker/definition.ts';
import { type Amount, LONGEST_AMOUNT, parseAmount } from '../../games/shared/amount.ts';
import { type CommandContext, type PressableCommand, slashCommand } from '../command.ts';
import { sitDown } from '../sit-down.ts';
import { showTournamentSeat } from '../tournament-seat.ts';
import { badAmount } from '../wording.ts';

const type = ApplicationCommandOptionType.String;

export const pokerCommand: PressableCommand = {
  define: (t) =>
    slashCommand('poker', t('poker.command.description'), [
      {
        type,
        name: 'game',
        description: t('poker.command.game'),
        choices: POKER_GAMES.map((value) => ({ name: t(`poker.games.${value}`), value })),
      },
      {
        type,
        name: 'stakes',
        description: t('poker.command.stakes'),
        choices: LEVELS.map((value) => ({ name: t(`poker.levels.${value}`), value })),
      },
      { type, name: 'buyin', description: t('poker.command.buyIn'), max_length: LONGEST_AMOUNT },
      { type: ApplicationCommandOptionType.Boolean, name: 'house', description: t('poker.command.house') },
    ]),

  open: openPoker,

  async run(interaction, context) {
    const { options } = interaction;
    if (options.data.length === 0) return openPoker(interaction, context);
    const typed = options.getString('buyin');
    const buyIn = typed === null ? undefined : parseAmount(typed, context.currency, context.caller.languages);
    if (buyIn && isRefusal(buyIn)) return answer(context.api, interaction, say(badAmount(buyIn)(context.t)));
    return sitAtPoker(interaction, context, {
      game: POKER_GAMES.find((known) => known === options.getString('game')),
      level: LEVELS.find((known) => known === options.getString('stakes')),
      buyIn,
      wantsHouse: options.getBoolean('house') ?? undefined,
    });
  },
};

async function openPoker(interaction: Slash | Pressed, context: CommandContext): Promise<void> {
  if (!(await showTournamentSeat(interaction, context, 'poker'))) await sitAtPoker(interaction, context, {});
}

/** What a member asks for. Whatever is left out takes its default. */
interface SeatWanted {
  game?: (typeof POKER_GAMES)[number];
  level?: CashLevel;
  buyIn?: Amount;
  wantsHouse?: boolean;
}

async function sitAtPoker(interaction: Slash | Pressed, context: CommandContext, wanted: SeatWanted): Promise<void> {
  const { api, casino, caller, t } = context;
  const { game = 'holdem', buyIn, wantsHouse } = wanted;
  const offered: CashLevel[] =
    game === 'dealers-choice' ? ['low'] : (await casino.gameSettingsAt(POKER, caller))['poker.stakes'];
  const level = wanted.level ?? offered[0];
  if (!level || !offered.includes(level)) {
    const levels = t.list(
      offered.map((other) => bold(t(`poker.levels.${other}`))),
      'or',
    );
    const words = game === 'dealers-choice' ? t('poker.command.oneLevel') : t('poker.command.levelOff', { levels });
    return answer(api, interaction, say(words));
  }
  const action: PokerAction = { type: 'sit', buyIn, wantsHouse, asksFirst: true };
  return sitDown(interaction, context, { game: 'poker', stakes: stakesId(game, level), action });
}
