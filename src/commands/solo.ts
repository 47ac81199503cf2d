// What the commands and screens of solo games have in common. Their rules share games/shared/solo.ts.

import type { APIApplicationCommandBasicOption } from 'discord.js';
import { type Button, button, paragraph, type Row, row, say } from '../discord/components.ts';
import type { Frame, Picture } from '../discord/frame.ts';
import { answer, ownMessageOf, type Pressed, type Slash } from '../discord/interaction.ts';
import { bold } from '../discord/markdown.ts';
import { commitmentLines } from '../discord/painter/frames.ts';
import type { Intent, Meaning, PanelStage, Press, RefusalWords, Screen } from '../discord/screen.ts';
import { isForFunds, isRefusal, netResult, type PlayerResult } from '../games/game.ts';
import { type Amount, LONGEST_AMOUNT, parseAmount } from '../games/shared/amount.ts';
import type { BetLimits, BetRefusal } from '../games/shared/bet-limits.ts';
import type { SoloAction, SoloEvent, SoloParts, SoloResult, SoloRulesTypes, SoloView } from '../games/shared/solo.ts';
import type { Phrase, Translator } from '../i18n/translator.ts';
import { dotted, lines, type Optional } from '../platform/text.ts';
import { amountField, betForm, rulesButton } from './bet-then-deal.ts';
import { type CommandContext, type PressableCommand, slashCommand, textOption } from './command.ts';
import type { NameOf } from './game-presenter.ts';
import { cannotAffordFrame } from './play-on.ts';
import { explain, refusalFrame } from './refusals.ts';
import { type PublicLook, shareButton, sharedRound } from './sharing/posts.ts';
import { badAmount } from './wording.ts';

export const amountOption = (description: string, isRequired = false): APIApplicationCommandBasicOption =>
  textOption('amount', description, { isRequired, longest: LONGEST_AMOUNT });

/** `/<game> [amount]`, which shows the game, and with an amount plays at once. */
export function soloCommand<Outcome>(gameId: string, description: Phrase, look: PublicLook<Outcome>): PressableCommand {
  return {
    define: (t) => slashCommand(gameId, description(t), [amountOption(t('solo.amountOption'))]),
    open: (interaction, context) => playSolo(interaction, context, gameId, { type: 'join' }),
    shared: sharedRound(gameId, look),
    async run(interaction, context) {
      const typed = interaction.options.getString('amount');
      if (typed === null) return playSolo(interaction, context, gameId, { type: 'join' });
      const amount = parseAmount(typed, context.currency, context.caller.languages);
      if (isRefusal(amount)) return answer(context.api, interaction, say(badAmount(amount)(context.t)));
      return playSolo(interaction, context, gameId, { type: 'play', amount });
    },
  };
}

/** Acts at the member's own table. The command's private reply becomes the game, so no permission is needed. */
export async function playSolo(
  interaction: Slash | Pressed,
  context: CommandContext,
  game: string,
  action: { type: 'join' } | SoloAction<string>,
): Promise<void> {
  const { api, casino, caller, screens, panels, t } = context;
  const screen = screens.get(game);
  if (!screen) throw new Error(`The game ${game} has no screen`);
  const request = { action, requestId: interaction.id };
  const { table, refusal } = await casino.play.openAndAct(caller, { game, stakes: '' }, request);
  const { token } = ownMessageOf(interaction);
  // A round in play is shown whatever was asked for, so that a member who has dismissed it can get it back.
  if (table?.status === 'open' && (!refusal || table.seats.length > 0)) {
    const notice = refusal ? { words: t('solo.refused.roundInPlay'), buttons: [] } : undefined;
    return panels.show(table, caller.player.id, token, { notice, justDid: refusal ? undefined : action.type });
  }
  if (refusal && isForFunds(refusal)) {
    const shortfall = { ...refusal, words: explain(t, refusal, screen) };
    return answer(
      api,
      interaction,
      await cannotAffordFrame(interaction, context, shortfall, { game, stakes: '', action }),
    );
  }
  return answer(api, interaction, refusalFrame(t, refusal ?? { refused: 'tableClosed' }, screen, table));
}

/** What a game shows above the bet and the wallet. */
export interface SoloLook {
  picture: Picture;
  lines: Optional[];
  /** The buttons of a round in play. They take the place of those that bet and play. */
  controls?: Row[];
  /** The last round has been paid, but its result is not on show yet. */
  isInSuspense?: boolean;
}

export interface SoloScreen<P extends SoloParts> {
  title: Phrase;
  /** The label of the button that plays, until there is a result to play **Again**. */
  start: Phrase;
  /** Further buttons that stake the bet, each with a choice. */
  choices?: { choice: P['choice']; label: Phrase }[];
  look(view: SoloView<P>, stage: PanelStage): SoloLook;
  /** Reads the buttons of a round in play, which should carry the view's `moment`. */
  interpret?(press: Press): Intent<P['move']> | null;
  /** Whether such a button may be tapped twice in quick succession, as a card may. */
  isRepeatable?(control: Meaning): boolean;
  refusals: RefusalWords<P['refusal']>;
}

export const BET_REFUSALS: RefusalWords<BetRefusal> = {
  outsideLimits: ({ least, most }, t) => t('solo.limits', { least, most }),
  notMultiple: ({ unit, below, above }, t) => t('solo.refused.notMultiple', { unit, below, above }),
};

export function soloScreen<P extends SoloParts>(game: SoloScreen<P>): Screen<SoloRulesTypes<P>> {
  const refusals: Screen<SoloRulesTypes<SoloParts & { refusal: never }>>['refusals'] = {
    ...BET_REFUSALS,
    roundInPlay: (_, t) => t('solo.refused.roundInPlay'),
    wouldFinish: (_, t) => t('solo.refused.wouldFinish', { game: game.title(t) }),
    noRound: (_, t) => t('solo.refused.noRound'),
  };
  return {
    title: game.title,
    tableFrame() {
      throw new Error('A solo table has no public message');
    },
    panelFrame: (view, stage) => soloFrame(game, view, stage, game.look(view, stage)),
    form: ({ verb }, id, t) =>
      verb === 'form'
        ? betForm(id, t('solo.form.title'), [amountField(t, { help: t('solo.form.help'), longest: LONGEST_AMOUNT })])
        : undefined,
    interpret(press) {
      const { verb, argument, fields } = press;
      if (verb === 'play') return { action: { type: verb, choice: argument || undefined } };
      if (verb === 'up' || verb === 'down') return { action: { type: 'stepBet', direction: verb } };
      return verb === 'typed' ? typedBet(fields.amount ?? '', press) : (game.interpret?.(press) ?? null);
    },
    stakesChips: ({ verb }) => verb === 'play',
    isRepeatable: (control) => ['up', 'down'].includes(control.verb) || (game.isRepeatable?.(control) ?? false),
    // The compiler cannot join two sets of words while one set of refusals is still generic.
    refusals: { ...refusals, ...game.refusals } as Screen<SoloRulesTypes<P>>['refusals'],
    followUpButtons: ({ refused }, id, t) =>
      refused === 'wouldFinish' ? [button(id('leave', { argument: 'sure' }), t('solo.buttons.finish'))] : [],
  };
}

function typedBet(typed: string, { currency, languages }: Press): Intent<{ type: 'setBet'; amount: Amount }> {
  const amount = parseAmount(typed, currency, languages);
  return isRefusal(amount) ? { problem: badAmount(amount) } : { action: { type: 'setBet', amount } };
}

export function soloFrame<P extends SoloParts>(
  game: SoloScreen<P>,
  view: SoloView<P>,
  stage: PanelStage,
  look: SoloLook,
): Frame {
  const { t, table, wallet } = stage;
  const round = view.inPlay ? table.roundId : view.last?.roundId;
  const isNextShown = view.inPlay === null && view.last !== null;
  const words = lines(
    ...look.lines,
    dotted(t('solo.bet', { bet: view.inPlay?.bet ?? view.bet }), t('tables.wallet', { wallet })),
    `-# ${dotted(game.title(t), round !== undefined && t('tables.round', { round }), isNextShown && t('solo.next'))}`,
    ...commitmentLines(t, table.commitments),
  );
  return {
    picture: look.picture,
    body: [paragraph(words), ...(look.controls ?? restingControls(game, view, stage, look))],
  };
}

function restingControls<P extends SoloParts>(
  game: SoloScreen<P>,
  { bet, limits, moment, last }: SoloView<P>,
  stage: PanelStage,
  { isInSuspense }: SoloLook,
): Row[] {
  const { id, t, table } = stage;
  const play = (label: string, choice = ''): Button =>
    button(id('play', { argument: choice, moment }), label, { style: choice ? 'plain' : 'green' });
  return [
    row(
      button(id('down'), t('solo.buttons.lower'), { isEnabled: bet > limits.least }),
      button(id('up'), t('solo.buttons.higher'), { isEnabled: bet < limits.most }),
      button(id('form'), t('betting.buttons.bet')),
      // It is kept out of the row that a member taps quickly, because a post cannot be taken back.
      shareButton(t, table.game, last?.roundId ?? '', last !== null && !isInSuspense),
    ),
    row(
      // It comes first, so that it stays still when the label of the button that plays changes.
      rulesButton(stage),
      play(last ? t('solo.buttons.again') : game.start(t)),
      ...(game.choices ?? []).map(({ choice, label }) => play(label(t), choice)),
    ),
  ];
}

/** What the round did to the wallet. A return smaller than the bet is the loss that it is. */
export const netSentence = (t: Translator, { bet, returned }: SoloResult<unknown>): string =>
  bold(t('solo.net', netResult(returned - bet)));

export const limitsSentence = (t: Translator, { least, most, unit }: BetLimits): string =>
  unit === 1 ? t('solo.limits', { least, most }) : t('solo.limitsInUnits', { least, most, unit });

/** Retells the kit's own events. `describe` gives the lines that say how the round came out. */
export function retellSolo<Outcome>(
  event: SoloEvent<Outcome>,
  nameOf: NameOf,
  t: Translator,
  describe: (outcome: Outcome, bet: number) => string[],
): string[] {
  if (event.type === 'roundStarted') return [t('solo.staked', { name: nameOf(event.playerId), bet: event.bet })];
  return [
    ...event.results.flatMap(({ staked }) => describe(event.outcome, staked)),
    ...resultLines(event.results, nameOf, t),
  ];
}

export const resultLines = (results: PlayerResult[], nameOf: NameOf, t: Translator): string[] =>
  results.map(({ playerId, staked, net }) =>
    t('tables.playerResult', { name: nameOf(playerId), staked, ...netResult(net) }),
  );
