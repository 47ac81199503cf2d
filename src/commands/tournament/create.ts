import { type APIApplicationCommandSubcommandOption, ApplicationCommandOptionType as Option } from 'discord.js';
import { DateTime } from 'luxon';
import type { Plan, TournamentView } from '../../casino/tournaments/interface.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Completion, type Slash } from '../../discord/interaction.ts';
import { code, excerpt, smallPrint } from '../../discord/markdown.ts';
import { postingProblem } from '../../discord/permissions.ts';
import type { Suggestion } from '../../discord/suggestions.ts';
import { isRefusal } from '../../games/game.ts';
import { LONGEST_AMOUNT, parseChips } from '../../games/shared/amount.ts';
import { folded } from '../../games/shared/typed-text.ts';
import { LONGEST_NAME, REPEATS, SPEEDS } from '../../games/tournament/terms.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { type CommandContext, subcommand, textOption } from '../command.ts';
import type { GamePresenters } from '../game-presenter.ts';
import { explainRoleRefusal } from '../role-refusals.ts';
import { tournamentButton } from './buttons.ts';
import { explainRefusal } from './refusals.ts';
import { replyAndLog } from './replies.ts';
import { readStart } from './start-time.ts';
import { threadProblem } from './threads.ts';
import { startLine, titleOf } from './wording.ts';

export function defineCreate(t: Translator, games: GamePresenters): APIApplicationCommandSubcommandOption {
  const amount = { isRequired: false, longest: LONGEST_AMOUNT };
  const variants = [...games.values()].flatMap((game) => game.tournamentVariants ?? []);
  return subcommand(
    'create',
    t('tournament.create.description'),
    textOption('name', t('tournament.create.options.name'), { longest: LONGEST_NAME }),
    textOption('buyin', t('tournament.create.options.buyIn'), amount),
    textOption('start', t('tournament.create.options.start'), { isRequired: false, isCompleted: true }),
    {
      type: Option.String,
      name: 'speed',
      description: t('tournament.create.options.speed'),
      choices: SPEEDS.map((value) => ({ name: t(`tournament.speeds.${value}`), value })),
    },
    {
      type: Option.String,
      name: 'game',
      description: t('tournament.create.options.game'),
      choices: variants.map(({ id, title }) => ({ name: title(t), value: id })),
    },
    { type: Option.Boolean, name: 'house', description: t('tournament.create.options.house') },
    textOption('prize', t('tournament.create.options.prize'), amount),
    { type: Option.Role, name: 'role', description: t('tournament.create.options.role') },
    {
      type: Option.String,
      name: 'repeat',
      description: t('tournament.create.options.repeat'),
      choices: REPEATS.map((value) => ({ name: t(`tournament.repeats.${value}`), value })),
    },
  );
}

/** Each suggestion says when it is on the server's clock, so that a host sees the zone before anything is posted. */
export async function suggestStarts(interaction: Completion, context: CommandContext): Promise<Suggestion[]> {
  const { casino, caller, time, t } = context;
  const zone = (await casino.settingsAt(caller))['casino.timezone'];
  const typed = interaction.options.getFocused().trim();
  const usual = t('typed.starts.suggested')
    .split(/, ?/)
    .filter((start) => folded(start).startsWith(folded(typed)));
  const suggestions: Suggestion[] = [];
  for (const value of new Set(typed ? [typed, ...usual] : usual)) {
    const reading = await readStart(value, time.now(), zone, caller.languages);
    if ('problem' in reading) continue;
    const start = DateTime.fromMillis(reading.startsAt, { zone, locale: t.formatLocale });
    const when = start.toLocaleString(DateTime.DATETIME_MED_WITH_WEEKDAY);
    suggestions.push({ value, note: t('tournament.create.startNote', { when, zone }) });
  }
  return suggestions;
}

export async function createTournament(interaction: Slash, context: CommandContext): Promise<void> {
  const { api, casino, caller, tournamentDoor, t } = context;
  const plan = (await postingProblem(api, interaction))?.(t) ?? (await readPlan(interaction, context));
  if (typeof plan === 'string') return answer(api, interaction, say(plan));
  const created = await casino.tournaments.create(caller, plan);
  if (isRefusal(created)) return answer(api, interaction, say(explainRefusal(t, created)));

  const { tournament, record } = created;
  await tournamentDoor.noteThreads(tournament, threadProblem(interaction) === null);
  await replyAndLog(interaction, context, hostsFrame(tournament, interaction, context), record);
}

/** Returns the words for the first option that cannot be read. */
async function readPlan(
  { options }: Slash,
  { casino, caller, currency, time, t }: CommandContext,
): Promise<Plan | string> {
  const plan: Plan = {
    name: options.getString('name', true),
    speed: SPEEDS.find((speed) => speed === options.getString('speed')),
    variant: options.getString('game') ?? undefined,
    wantsHousePlayers: options.getBoolean('house') ?? undefined,
    roleId: options.getRole('role')?.id,
    repeat: REPEATS.find((repeat) => repeat === options.getString('repeat')),
  };
  for (const [option, field] of [
    ['buyin', 'buyIn'],
    ['prize', 'addedPrize'],
  ] as const) {
    const typed = options.getString(option);
    if (typed === null) continue;
    plan[field] = parseChips(typed, currency, caller.languages);
    if (plan[field] === undefined) return t('tournament.create.badAmount', { typed: excerpt(typed), option });
  }

  const typed = options.getString('start');
  if (typed !== null) {
    const zone = (await casino.settingsAt(caller))['casino.timezone'];
    const reading = await readStart(typed, time.now(), zone, caller.languages);
    if ('problem' in reading)
      return t(`tournament.create.badStart.${reading.problem}`, { typed: excerpt(typed), zone: code(zone) });
    plan.startsAt = reading.startsAt;
  }
  // The casino refuses a role from anyone but an admin, and that is the more useful thing to tell them.
  if (!plan.roleId || caller.permission !== 'admin') return plan;
  const refusal = await casino.roles.check(caller, plan.roleId);
  return refusal ? explainRoleRefusal(t, refusal, plan.roleId) : plan;
}

function hostsFrame(tournament: TournamentView, interaction: Slash, { caller, t }: CommandContext): Frame {
  const { id, startsAt, wantsHousePlayers } = tournament;
  const canPlayNow = wantsHousePlayers && startsAt === null;
  const couldHaveEvent = startsAt !== null && !interaction.appPermissions.has('CreateEvents');
  const words = lines(
    t('tournament.create.posted', { name: titleOf(tournament) }),
    startsAt === null
      ? t(canPlayNow ? 'tournament.create.playNow' : 'tournament.create.startLater')
      : startLine(t, tournament),
    smallPrint(threadProblem(interaction)?.(t)),
    couldHaveEvent && caller.permission === 'admin' && smallPrint(t('tournament.create.noEvent')),
  );
  return say(words, ...(canPlayNow ? [tournamentButton(t, 'play', id)] : []), tournamentButton(t, 'register', id));
}
