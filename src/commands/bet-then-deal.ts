// What the screens of bet-then-deal tables have in common. Their rules share games/shared/bet-then-deal.ts.
import { type APILabelComponent, ComponentType, TextInputStyle } from 'discord.js';
import { type Button, button, paragraph, type Row, row, say } from '../discord/components.ts';
import type { MakeId } from '../discord/custom-id.ts';
import type { Frame, Picture } from '../discord/frame.ts';
import { answer, type Slash } from '../discord/interaction.ts';
import { countdown, plain } from '../discord/markdown.ts';
import { tableHeading } from '../discord/painter/frames.ts';
import type { Form, RefusalWords, Stage } from '../discord/screen.ts';
import type { Chips, Player } from '../games/game.ts';
import { BETTING_CLOCK, type TableAction } from '../games/shared/bet-then-deal.ts';
import type { Phrase, Translator } from '../i18n/translator.ts';
import { lines } from '../platform/text.ts';
import type { CommandContext } from './command.ts';
import { sitDown } from './sit-down.ts';
import { netResult, seatColour, seatLabel } from './wording.ts';

/** A part that is false or null is left out, so that it can be written with `&&`. */
type Optional = string | false | null;

/** A bet that a member typed, or what was wrong with it. */
export type TypedBet<Action> = { action: Action } | { problem: Phrase };

/** What a game puts on its table's message. */
export interface TableParts {
  title: string;
  picture: Picture;
  /** The lines of small print under the heading, such as the limits. */
  terms: Optional[];
  /** The result that the table still shows. */
  result: Optional;
  /** What the table is waiting for. */
  call: string;
  /** One line for each seat. With none, the table rests, and shows neither its call nor its controls. */
  seats: string[];
  /** The last result in one line, once new bets have taken its place. */
  earlierResult: Optional;
  controls: Row[];
}

export function bettingTableFrame(stage: Stage, parts: TableParts): Frame {
  const { table, t } = stage;
  const isResting = parts.seats.length === 0;
  const round = lines(
    parts.call,
    ...parts.seats,
    table.status === 'closing' && t('tables.closing'),
    smallPrint(t('tables.round', { round: table.roundId })),
  );
  const paragraphs = [
    lines(tableHeading(table, parts.title), ...parts.terms.map(smallPrint)),
    parts.result,
    isResting ? t('tables.resting') : round,
    smallPrint(parts.earlierResult),
  ];
  const controls = isResting
    ? [row(joinButton(stage, 'primary'), rulesButton(stage))]
    : [...parts.controls, seatRow(stage)];
  return {
    picture: parts.picture,
    body: [...paragraphs.flatMap((words) => (words ? [paragraph(words)] : [])), ...controls],
  };
}

const smallPrint = (words: Optional): Optional => words && `-# ${words}`;

/** Joins items that each stand alone. */
export const dotted = (...items: Optional[]): string => items.filter(Boolean).join(' · ');

/** Invites bets, and says when betting ends. `ending` is what the game announces then. */
export function bettingCall({ t, deadline }: Stage, ending: 'closing' | 'dealing', seconds: number): string {
  const endsAt = deadline(BETTING_CLOCK);
  const when = endsAt
    ? t(`betting.clock.${ending}.running`, { countdown: countdown(endsAt) })
    : t(`betting.clock.${ending}.waiting`, { seconds });
  return `${t('betting.placeYourBets')} ${when}`;
}

/** The note that ends a seat's line on the table. */
export function seatStatus(
  t: Translator,
  seat: { isLeaving: boolean; isReady: boolean },
  isBetting: boolean,
): Optional {
  return seat.isLeaving ? t('betting.seat.leaving') : isBetting && seat.isReady && t('betting.seat.ready');
}

interface SettledSeat {
  index: number;
  player: Player;
  net: Chips | null;
}

/** What a seat won or lost, followed by the game's account of its bets. */
export function seatResultLine(t: Translator, { index, player, net }: SettledSeat, details: string): string {
  return `${t('betting.playerNet', { name: seatLabel(t, index, player), ...netResult(net ?? 0) })}: ${details}`;
}

/** What each seat won or lost, without the details. */
export function seatNets(t: Translator, seats: SettledSeat[]): string[] {
  return seats.map(({ player, net }) => t('betting.playerNet', { name: plain(player.name), ...netResult(net ?? 0) }));
}

export const panelHeading = (t: Translator, seatIndex: number): string =>
  `### ${t('betting.panel.heading', { colour: seatColour(t, seatIndex) })}`;

/** A button needs less than a whole stage, so that a refusal can have one too. */
export type ButtonStage = Pick<Stage, 'id' | 't'>;

export const joinButton = ({ id, t }: ButtonStage, style: 'primary' | 'plain'): Button =>
  button(id('join'), t('tables.buttons.join'), { style });

export const rulesButton = ({ id, t }: ButtonStage): Button => button(id('rules'), t('tables.buttons.rules'));

export const leaveButton = ({ id, t }: ButtonStage, isEnabled = true): Button =>
  button(id('leave'), t('tables.buttons.leave'), { isEnabled });

function seatRow(stage: ButtonStage): Row {
  const mySeat = button(stage.id('seat'), stage.t('tables.buttons.mySeat'));
  return row(joinButton(stage, 'plain'), mySeat, leaveButton(stage), rulesButton(stage));
}

/** Its verb is `form`, for which the game's screen opens a `betForm`. */
export const betButton = ({ id, t }: ButtonStage, isEnabled = true): Button =>
  button(id('form'), t('betting.buttons.bet'), { isEnabled, style: 'primary' });

/** Repeat, Clear or Ready. Its verb is the type of the action. */
export function actionButton(
  { id, t }: ButtonStage,
  action: TableAction['type'],
  moment: number,
  isEnabled = true,
): Button {
  const style = action === 'ready' ? 'green' : 'plain';
  return button(id(action, { moment }), t(`betting.buttons.${action}`), { isEnabled, style });
}

interface FormField {
  name: string;
  label: string;
  help: string;
  example: string;
  longest: number;
  /** Discord requires a field unless it is told otherwise. */
  isRequired?: boolean;
}

export function amountField(t: Translator, field: Pick<FormField, 'help' | 'longest' | 'isRequired'>): FormField {
  return { name: 'amount', label: t('betting.form.amount'), example: t('betting.form.amountExample'), ...field };
}

/**
 * It is submitted with the verb `typed`. It carries no moment, because a bet that was being typed while a round went
 * by is meant for the next round.
 */
export function betForm(id: MakeId, title: string, fields: FormField[]): Form<never> {
  const components = fields.map(
    ({ name, label, help, example, longest, isRequired }): APILabelComponent => ({
      type: ComponentType.Label,
      label,
      description: help,
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: TextInputStyle.Short,
        placeholder: example,
        required: isRequired,
        max_length: longest,
      },
    }),
  );
  return { modal: { custom_id: id('typed'), title, components } };
}

/** Runs a game's slash command, which takes a seat and places the bet if one was typed. */
export async function sitDownToBet(
  interaction: Slash,
  context: CommandContext,
  gameId: string,
  bet: TypedBet<unknown> | null,
): Promise<void> {
  if (bet && 'problem' in bet) return answer(context.api, interaction, say(bet.problem(context.t)));
  return sitDown(interaction, context, { game: gameId, stakes: '', action: bet?.action ?? { type: 'join' } });
}

export const BETTING_REFUSALS: RefusalWords<{ refused: 'belowMinimum'; least: Chips } | { refused: 'nothingPlaced' }> =
  {
    belowMinimum: ({ least }, t) => t('betting.refused.belowMinimum', { least }),
    nothingPlaced: (_, t) => t('betting.refused.nothingPlaced'),
  };
