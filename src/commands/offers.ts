import type { Screens } from '../discord/screen.ts';
import type { Log } from '../platform/log.ts';
import { MINUTE_MS, SECOND_MS } from '../platform/time.ts';
import type { Spins } from '../render/roulette/spins.ts';
import { prune } from '../tables/pruning.ts';
import { blackjackOffer } from './blackjack/offer.ts';
import type { Chore, Command, Offer } from './command.ts';
import { fairnessOffer } from './fairness/offer.ts';
import { help } from './help.ts';
import { leave } from './leave.ts';
import { alerts } from './member/alerts.ts';
import { balance } from './member/balance.ts';
import { daily } from './member/daily.ts';
import { memberOffer } from './member/offer.ts';
import { pokerOffer } from './poker/offer.ts';
import { rouletteCommand } from './roulette/command.ts';
import { rouletteScreen } from './roulette/screen.ts';
import { rules } from './rules.ts';
import { staffOffer } from './staff/offer.ts';
import { standingsOffer } from './standings/offer.ts';

const pruning: Chore = { name: 'pruning', everyMs: 60 * MINUTE_MS, run: ({ db, time }) => prune(db, time.now()) };

const adopting: Chore = {
  name: 'adopting',
  everyMs: 5 * SECOND_MS,
  async run({ tables, panels, shards }) {
    for (const table of await tables.adoptOrphans(shards)) await panels.resume(table);
  },
};

/** Everything that the bot offers. */
export function wholeOffer(spins: Spins, log: Log): { screens: Screens; commands: Command[]; chores: Chore[] } {
  const offers: Offer[] = [
    { screens: [rouletteScreen(spins, log)], commands: [rouletteCommand] },
    blackjackOffer,
    pokerOffer,
    { commands: [leave, balance, daily, alerts, help], chores: [pruning, adopting] },
    memberOffer,
    standingsOffer,
    fairnessOffer,
    staffOffer,
  ];
  const screens = new Map(offers.flatMap((offer) => offer.screens ?? []).map((screen) => [screen.game, screen]));
  return {
    screens,
    commands: [...offers.flatMap((offer) => offer.commands), rules(screens)],
    chores: offers.flatMap((offer) => offer.chores ?? []),
  };
}
