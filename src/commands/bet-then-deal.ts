// What the screens of bet-then-deal tables have in common. Their rules share games/shared/bet-then-deal.ts.
import { type APILabelComponent, ComponentType, TextInputStyle } from 'discord.js';
import { type Button, button, paragraph, type Row, row, say } from '../discord/components.ts';
import type { MakeId } from '../discord/custom-id.ts';
import type { Frame, Picture } from '../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../discord/interaction.ts';
import { bold, countdown, smallPrint } from '../discord/markdown.ts';
import { tableHeading } from '../discord/painter/frames.ts';
import type { Form, Intent, PanelStage, RefusalWords, Stage } from '../discord/screen.ts';
import { type Chips, netResult, type Player, SEAT_COUNT } from '../games/game.ts';
import { bettingClockKey, type TableAction, type TableMove } from '../games/shared/bet-then-deal.ts';
import type { Phrase, Translator } from '../i18n/translator.ts';
import { dotted, lines, type Optional } from '../platform/text.ts';
import type { CommandContext } from './command.ts';
import { hasRoomForLive, liveButton, withLive } from './live-link.ts';
import { sitDown } from './sit-down.ts';
import { seatLabel, seatMark, textWidth } from './wording.ts';

const TABLE_MOVES = ['clear', 'repeat', 'again', 'ready'] as const;

/** A bet that a member typed, or what was wrong with it. */
export type TypedBet<Action> = { action: Action } | { problem: Phrase };

/** What the table's message says of one seat. */
export interface SeatLine {
  index: number;
  player: Player;
  /** Ways to describe its bets, from the fullest to the briefest. The first that fits is used. */
  wordings: string[];
}

/** What a game puts on its table's message. */
export interface TableParts {
  title: string;
  picture: Picture;
  /** The lines of small print, such as the limits. A result takes their room. */
  terms: Optional[];
  /** The result that the table still shows. `outcome` is a few words, and `detail` is short small print. */
  result: { outcome: string; detail: string; roundId: string; seats: (SeatLine & { net: Chips | null })[] } | null;
  /** What the table is waiting for. */
  call: string;
  isBetting: boolean;
  /** A seat with no bet has no wordings. With no seats the table rests, and shows neither call nor controls. */
  seats: (SeatLine & { isReady: boolean; isLeaving: boolean })[];
  /** At most two rows, with the main moves last. The row with Join and Leave goes above them. */
  controls: Row[];
  /** The row of `controls` that has room for Live on a phone. Without one, it takes a line under Join and Leave. */
  liveRow?: number;
}

export function bettingTableFrame(stage: Stage, parts: TableParts): Frame {
  const { table, t } = stage;
  const { result } = parts;
  const isResting = parts.seats.length === 0;
  const isClosing = table.status === 'closing';
  const [terms = null, ...moreTerms] = isClosing ? [] : parts.terms;
  const [call, seats] = [isResting ? t('tables.resting') : parts.call, seatLines(t, parts)];
  const roundLine = (round: string): string => t('tables.round', { round });
  const text = lines(
    tableHeading(table, parts.title),
    result
      ? lines(`## ${result.outcome}`, smallPrint(dotted(result.detail, roundLine(result.roundId))), ...seats, call)
      : lines(call, ...seats, ...[dotted(roundLine(table.roundId), terms), ...moreTerms].map(smallPrint)),
    smallPrint(isClosing && t('tables.closing')),
  );
  const controls = isResting
    ? [row(joinButton(stage, 'primary'), rulesButton(stage), liveButton(stage))]
    : controlRows(stage, parts);
  // The notice of a hold is long, and a phone has no room for both it and the picture.
  return { picture: table.hold && !isResting ? undefined : parts.picture, body: [paragraph(text), ...controls] };
}

/** Where Live would add a line to the game's row, it takes the place of Leave, which every panel has too. */
function controlRows(stage: Stage, { controls, liveRow }: TableParts): Row[] {
  const [live, beside] = [liveButton(stage), controls[liveRow ?? -1]];
  if (live && beside && !hasRoomForLive(stage, beside.components)) return [seatRow(stage, live), ...controls];
  return withLive(stage, [seatRow(stage, leaveButton(stage)), ...controls], liveRow === undefined ? 0 : liveRow + 1);
}

/** The widths, in letters, that fill lines of a phone. Wrapping between words wastes some of a second line. */
export const ROOM = { line: 40, twoLines: 68, twoSmallLines: 86 };

/** A phone has room for six lines about the seats, so up to three seats get two lines each. */
const SEAT_ROOM = { crowded: { name: 14, line: ROOM.line }, roomy: { name: 32, line: ROOM.twoLines } };

/** One line for each chair. A member who has left keeps theirs while their result shows and nobody takes the chair. */
function seatLines(t: Translator, { seats, result, isBetting }: TableParts): string[] {
  const settled = result?.seats ?? [];
  const gone = settled.filter((old) =>
    seats.every(({ index, player }) => index !== old.index && player.id !== old.player.id),
  );
  const chairs = [...seats, ...gone.map((old) => ({ ...old, wordings: [], isReady: false, isLeaving: false }))];
  const room = chairs.length > SEAT_COUNT / 2 ? SEAT_ROOM.crowded : SEAT_ROOM.roomy;
  return chairs
    .sort((a, b) => a.index - b.index)
    .map((seat) => {
      const name = seatLabel(seat.index, seat.player, room.name);
      const last = settled.find(({ player }) => player.id === seat.player.id);
      const opening = last ? t('betting.playerNet', { name, ...netResult(last.net ?? 0) }) : name;
      const bets = seat.wordings.length > 0 ? seat.wordings : (last?.wordings ?? [t('betting.seat.noBet')]);
      const statuses = seat.isLeaving
        ? [t('betting.seat.leaving')]
        : isBetting && seat.isReady
          ? [t('betting.seat.ready'), t('betting.seat.readyInBrief')]
          : [null];
      // A net result is enough on its own, but a bet is always named, even if its line must wrap.
      const wordings = [...bets, ...(last ? [null] : [])].flatMap((words) =>
        statuses.map((status) => dotted(opening, words, status)),
      );
      return firstThatFits(room.line, wordings);
    });
}

/** The first wording that is at most this many letters wide, or else the last. */
export const firstThatFits = (room: number, wordings: string[]): string =>
  wordings.find((words) => textWidth(words) <= room) ?? wordings.at(-1) ?? '';

/**
 * Invites bets, and says when betting ends. `ending` is what the game announces then. Every panel should show it
 * during betting, because a panel that asks for the deadline is redrawn when someone else starts the clock.
 */
export function bettingCall({ t, table, deadline }: Stage, ending: 'closing' | 'dealing'): string {
  const endsAt = deadline(bettingClockKey(table.clocks));
  const when = endsAt ? t(`betting.clock.${ending}`, { countdown: countdown(endsAt) }) : t('betting.clock.waiting');
  return `${t('betting.placeYourBets')} ${when}`;
}

/** The line that a panel's result begins with. `net` is null for a member who had no bet. */
export const panelResult = (t: Translator, outcome: string, net: Chips | null): string =>
  bold(dotted(outcome, net !== null && t('betting.panel.net', netResult(net))));

/** The line that a panel's text ends with. If a tap stakes a chip in hand, it names that, in small print to fit. */
export function seatAndWallet({ t, wallet }: PanelStage, seatIndex: number, chip?: Chips): Optional {
  const [seat, funds] = [t('betting.panel.seat', { mark: seatMark(seatIndex) }), t('tables.wallet', { wallet })];
  return chip === undefined ? dotted(seat, funds) : smallPrint(dotted(seat, t('betting.panel.chip', { chip }), funds));
}

/** A button needs less than a whole stage, so that a refusal can have one too. */
export type ButtonStage = Pick<Stage, 'id' | 't'>;

export const joinButton = ({ id, t }: ButtonStage, style: 'primary' | 'plain'): Button =>
  button(id('join'), t('tables.buttons.join'), { style });

export const rulesButton = ({ id, t }: ButtonStage): Button => button(id('rules'), t('tables.buttons.rules'));

export const leaveButton = ({ id, t }: ButtonStage, isEnabled = true): Button =>
  button(id('leave'), t('tables.buttons.leave'), { isEnabled });

function seatRow(stage: ButtonStage, third: Button): Row {
  const mySeat = button(stage.id('seat'), stage.t('tables.buttons.mySeat'));
  return row(joinButton(stage, 'plain'), mySeat, third, rulesButton(stage));
}

/** Its verb is `form`, for which the game's screen opens a `betForm`. */
export const betButton = ({ id, t }: ButtonStage, isEnabled = true): Button =>
  button(id('form'), t('betting.buttons.bet'), { isEnabled });

/** Clear, Repeat, Again or Ready. Its verb is the type of the action. */
export function actionButton({ id, t }: ButtonStage, move: TableMove, moment: number, isEnabled = true): Button {
  const style = move === 'ready' ? 'green' : move === 'again' ? 'primary' : 'plain';
  return button(id(move, { moment }), t(`betting.buttons.${move}`), { isEnabled, style });
}

/** The last row of the table's message. It serves every member, so a refusal says when a move is not theirs to make. */
export function tableBettingRow(stage: ButtonStage, moment: number, isBetting: boolean): Row {
  const moves = (['repeat', 'again', 'ready'] as const).map((move) => actionButton(stage, move, moment, isBetting));
  return row(betButton(stage, isBetting), ...moves);
}

/** The last row of a panel. `moves` are the seat's legal moves. */
export function panelBettingRow(
  stage: ButtonStage,
  { moment, moves, seat }: { moment: number; moves: readonly string[]; seat: { isReady: boolean } },
): Row {
  const isDone = { clear: false, repeat: false, again: seat.isReady && !moves.includes('repeat'), ready: seat.isReady };
  const isOffered = (move: TableMove): boolean => moves.includes(move) && !isDone[move];
  return row(...TABLE_MOVES.map((move) => actionButton(stage, move, moment, isOffered(move))));
}

/**
 * For the panel of a seat that `isAway`, once betting has closed. The others could otherwise start round after round
 * before this member had time to bet.
 */
export const waitForMeButton = ({ id, t }: ButtonStage): Button => button(id('join'), t('betting.buttons.waitForMe'));

/** For a seat with no bet once betting has closed. It says whether the others will wait for its next one. */
export const waitingNote = (t: Translator, { isAway }: { isAway: boolean }): string =>
  t(isAway ? 'betting.panel.away' : 'betting.panel.awaited');

/** What a press on one of the kit's buttons asks for, or null if the verb is the game's own. */
export function tableIntent(verb: string): { action: TableAction } | null {
  const type = TABLE_MOVES.find((move) => move === verb);
  return type ? { action: { type } } : null;
}

/** What a press that only rearranges the panel asks for. It still gives a member who is alone their time again. */
export const arrangement = (layout: string): Intent<TableAction> => ({ action: { type: 'stay' }, layout });

/** The kit's verbs that a screen's `stakesChips` must name. */
export const STAKING_VERBS = ['repeat', 'again'];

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
export function betForm(id: MakeId, title: string, fields: FormField[]): Form<TableAction> {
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
  return { modal: { custom_id: id('typed'), title, components }, onOpen: { type: 'stay' } };
}

/** Runs a game's slash command, which takes a seat and places the bet if one was typed. */
export async function sitDownToBet(
  interaction: Slash | Pressed,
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
