import { ownerOf } from '../casino/caller.ts';
import { isSeated, type PlayResult, type TableRef } from '../casino/play.ts';
import { FREE_CHIPS } from '../discord/chips-offer.ts';
import { type Button, button, say } from '../discord/components.ts';
import { idsFor, type TableControl } from '../discord/custom-id.ts';
import { answersOf } from '../discord/forms.ts';
import { isOnPublicMessage, ownMessageOf, type Pressed, tell, tokenOf } from '../discord/interaction.ts';
import { permissionProblem } from '../discord/permissions.ts';
import type { FormOpening } from '../discord/router.ts';
import type { Intent, Screen } from '../discord/screen.ts';
import { gameOf } from '../games/definition.ts';
import { isForFunds } from '../games/game.ts';
import type { SoloAction } from '../games/shared/solo.ts';
import type { Phrase } from '../i18n/translator.ts';
import type { CommandContext } from './command.ts';
import { LIVE, sendLiveLink } from './live-link.ts';
import { collectBriefly, isSource } from './member/free-chips.ts';
import { pageOf } from './paging.ts';
import { cannotAffordAtTable, cannotAffordOnPanel, PLAY_ON } from './play-on.ts';
import { explain, refusalFrame } from './refusals.ts';
import { rulesOf } from './rules.ts';
import { anotherTableButtons, keptSeating, sitDown } from './sit-down.ts';
import { playSolo } from './solo.ts';
import { followTournament, spectatorFrame } from './tournament-seat.ts';

interface PressResult extends PlayResult {
  /** The answer to a press that never reached the table, such as what was wrong with typed input. */
  problem?: Phrase;
  layout: string;
  /** The type of the action, if the table accepted one. */
  justDid?: string;
}

/** A panel has its own controls, so `retryButtons` go only on a refusal that is sent as a reply. */
interface PressAnswer extends PressResult {
  retryButtons: Button[];
}

/**
 * These shared verbs send a new message, and leave no receipt at the pressed table. They are claimed first, or both
 * processes of a rolling upgrade would answer.
 */
const CLAIMED_VERBS = ['rules', 'another', 'seat', PLAY_ON, FREE_CHIPS, LIVE];

/** Handles a press on a table's message or on a seat panel, for any game. */
export async function pressTable(interaction: Pressed, control: TableControl, context: CommandContext): Promise<void> {
  const { api, casino, t } = context;
  const { game, verb, argument, surface } = control;
  if (CLAIMED_VERBS.includes(verb) && !(await casino.claim(interaction.id))) return;
  const screen = context.screens.get(game);
  // A panel takes the place of the message that was pressed, which must never be a lobby or another public message.
  const isMisplaced = surface !== 'table' && isOnPublicMessage(interaction);
  if (!screen || isMisplaced) return tell(api, interaction, say(t('general.unknownControl')));
  if (verb === 'rules') {
    const topic = argument || game;
    return tell(api, interaction, pageOf(t, await rulesOf(topic, context), 'rules', topic));
  }
  if (verb === LIVE) return sendLiveLink(interaction, tableOf(control, context), context);
  if (verb === 'another' && gameOf(casino.games, game).seating(argument) === 'shared')
    return sitDown(interaction, context, { ...keptSeating(control, context), wantsAnother: true });
  if (verb === PLAY_ON && surface === 'reply') return playOn(interaction, control, context);
  if (verb === FREE_CHIPS && surface === 'panel' && isSource(argument)) {
    const words = await collectBriefly(context, argument);
    const seat = await carryOut({ problem: () => words }, interaction, control, context);
    return respondOnPanel({ ...seat, retryButtons: [] }, interaction, control, screen, context);
  }

  const intent = intentOf(interaction, control, screen, context);
  if (!intent) return tell(api, interaction, say(t('general.unknownControl')));
  const problem = surface === 'table' ? permissionProblem(interaction) : null;
  if (problem) return closeUnreachable(interaction, control, context, problem);

  const result = await followTournament(
    await carryOut(intent, interaction, control, context),
    interaction,
    control,
    context,
  );
  if (result.isRepeat && !result.table) return;
  const response = { ...result, retryButtons: keepRefused(result, intent, interaction, control, context) };
  // A form whose message has gone needs a reply of its own: the refusal if there is one, and otherwise the panel.
  const isRefused = Boolean(result.refusal ?? result.problem);
  if (interaction.message ? surface === 'table' : isRefused)
    return respondAtTable(response, interaction, control, screen, context);
  return respondOnPanel(response, interaction, control, screen, context);
}

function playOn(interaction: Pressed, control: TableControl, context: CommandContext): Promise<void> {
  const { api, casino, t } = context;
  const seating = keptSeating(control, context);
  switch (gameOf(casino.games, control.game).seating(seating.stakes)) {
    case 'shared':
      return sitDown(interaction, context, seating);
    case 'solo':
      return playSolo(interaction, context, seating.game, seating.action as SoloAction<string>);
    default:
      return tell(api, interaction, say(t('general.unknownControl')));
  }
}

/** Keeps what a refused member asked for, and returns the buttons that ask for it again. */
function keepRefused(
  { table, refusal, problem }: PressResult,
  intent: Intent<unknown>,
  interaction: Pressed,
  control: TableControl,
  context: CommandContext,
): Button[] {
  const { refusedInput, caller, t } = context;
  const isForm = interaction.isModalSubmit();
  if (isForm && !refusal && !problem) refusedInput.formAccepted(caller.player.id, control);
  if (!table || !(refusal || problem)) return [];
  const seating = 'action' in intent && { game: table.game, stakes: table.stakes, action: intent.action };
  const another = refusal && seating ? anotherTableButtons(interaction, context, refusal, seating) : [];
  const opener = isForm && refusedInput.formRefused(caller.player.id, control, answersOf(interaction));
  if (another.length > 0 || !opener) return another;
  return [button(idsFor(table, 'reply')(opener.verb, opener), t('tables.buttons.tryAgain'), { style: 'primary' })];
}

/** The form that a table's control opens, if it opens one. */
export function formFor(interaction: Pressed, control: TableControl, context: CommandContext): FormOpening | undefined {
  const { game, tableId, surface, layout, moment } = control;
  const form = context.screens.get(game)?.form(control, idsFor({ id: tableId, game }, surface, layout), context.t);
  if (!form) return undefined;
  return {
    modal: context.refusedInput.openForm(context.caller.player.id, control, form.modal),
    async opened() {
      const request = { action: form.onOpen, requestId: interaction.id, moment };
      if (form.onOpen) await context.casino.play.act(context.caller, tableOf(control, context), request);
    },
  };
}

/**
 * A client can send any custom id from any channel. A table's own message is only ever in the table's channel, so a
 * press that claims to be on it must come from there. Panels and replies can be elsewhere.
 */
function tableOf({ tableId, game, surface }: TableControl, { caller }: CommandContext): TableRef {
  return { id: tableId, game, channelId: surface === 'table' ? caller.channelId : undefined };
}

function intentOf(
  interaction: Pressed,
  { verb, argument, layout }: TableControl,
  screen: Screen,
  { currency, caller }: CommandContext,
): Intent<unknown> | null {
  if (verb === 'join') return { action: { type: verb } };
  if (verb === 'leave') return { action: { type: verb, isSure: argument === 'sure' } };
  if (verb === 'seat') return { layout };
  const values = interaction.isStringSelectMenu() ? interaction.values : [];
  return screen.interpret({
    verb,
    argument,
    layout,
    values,
    fields: answersOf(interaction),
    currency,
    languages: caller.languages,
  });
}

async function carryOut(
  intent: Intent<unknown>,
  interaction: Pressed,
  control: TableControl,
  context: CommandContext,
): Promise<PressResult> {
  const { casino, caller } = context;
  const { moment, layout } = control;
  const at = tableOf(control, context);
  if (!('action' in intent)) return { ...(await casino.play.view(ownerOf(caller), at)), layout, ...intent };
  const result = await casino.play.act(caller, at, { action: intent.action, requestId: interaction.id, moment });
  // An action that the table accepted has parsed, and every game's actions have a type.
  const justDid = result.refusal || result.isRepeat ? undefined : (intent.action as { type: string }).type;
  return { ...result, layout: intent.layout ?? layout, justDid };
}

async function respondAtTable(
  { table, refusal, problem, isRepeat, layout, justDid, retryButtons }: PressAnswer,
  interaction: Pressed,
  control: TableControl,
  screen: Screen,
  context: CommandContext,
): Promise<void> {
  const [{ verb }, { api, painter, panels, t }] = [control, context];
  const [memberId, token, { message }] = [interaction.user.id, tokenOf(interaction), interaction];
  if (table && message) painter.pressed(table.id, message.id, token);
  if (table?.tournamentId && !isSeated(table, memberId))
    return tell(api, interaction, await spectatorFrame(table, context));
  if (refusal && isForFunds(refusal)) {
    const refused = { words: explain(t, refusal, screen), control, table, reopenForm: retryButtons[0] };
    return tell(api, interaction, await cannotAffordAtTable(interaction, context, refused));
  }
  if (refusal) return tell(api, interaction, refusalFrame(t, refusal, screen, table, retryButtons));
  if (problem) return tell(api, interaction, say(problem(t), ...retryButtons));
  if (!table || !message || isRepeat || verb === 'leave' || table.seating === 'challenge') return;
  if (!isSeated(table, memberId))
    return tell(api, interaction, refusalFrame(t, { refused: 'notSeated' }, screen, table));
  // Someone who asks for their seat may have dismissed the panel, and Discord never tells the bot of that.
  // A button that only asks for a layout also brings the panel, since the choices that it opens are there.
  if (verb === 'seat' || verb === 'join' || (layout !== '' && !justDid))
    panels.show(table, memberId, { ...token, isOriginal: false, messageId: null }, { layout });
  else panels.ensure(table, memberId, token, message.id);
}

async function respondOnPanel(
  { table, refusal, problem, layout, justDid, retryButtons }: PressAnswer,
  interaction: Pressed,
  control: TableControl,
  screen: Screen,
  context: CommandContext,
): Promise<void> {
  const { api, panels, t } = context;
  if (!table || refusal?.refused === 'tableFull') {
    return tell(api, interaction, refusalFrame(t, refusal ?? { refused: 'tableClosed' }, screen, table, retryButtons));
  }
  // The panel of a member with no seat says so already.
  const isEvident = refusal?.refused === 'notSeated' || table.status === 'closed';
  const words = isEvident ? undefined : refusal ? explain(t, refusal, screen) : problem?.(t);
  const id = idsFor(table, 'panel', layout);
  const buttons = (refusal && screen.followUpButtons?.(refusal, id, t)) ?? [];
  const plain = words === undefined ? undefined : { words, buttons };
  const notice = plain && refusal && isForFunds(refusal) ? await cannotAffordOnPanel(plain, id, context) : plain;
  const { token, origin } = ownMessageOf(interaction);
  // Again takes the place of a solo game's first button and does the same, so it need not be held back from the thumb.
  const isReplay = table.seating === 'solo' && screen.stakesChips(control);
  panels.show(table, interaction.user.id, token, { layout, notice, justDid, origin: isReplay ? undefined : origin });
}

/** The bot may no longer post in the table's channel. This press's token can still put the closing frame up. */
async function closeUnreachable(
  interaction: Pressed,
  control: TableControl,
  context: CommandContext,
  problem: Phrase,
): Promise<void> {
  const { api, casino, caller, painter, t } = context;
  const { table } = await casino.play.view(ownerOf(caller), tableOf(control, context));
  if (table) {
    await casino.play.closeUnreachable(table.id);
    if (interaction.message) painter.pressed(table.id, interaction.message.id, tokenOf(interaction));
  }
  await tell(api, interaction, say(problem(t)));
}
