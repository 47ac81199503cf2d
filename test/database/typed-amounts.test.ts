import { expect, it } from 'vitest';
import { addRole, letBotManageRoles } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { shows } from '../support/guest.ts';
import { configure } from '../support/staff.ts';

const casino = useCasino();
const GEM = `<a:${'g'.repeat(32)}:812345678901234567>`;

it("takes the server's own name and emoji for its money in commands, forms and suggestions", async () => {
  const { ann, bob, admin, world, guild } = casino;
  casino.sandbox.rest.hasRateLimits = false;
  letBotManageRoles(world, guild);
  const role = addRole(world, guild, 'VIP');
  await configure(casino, { 'economy.currency': `${GEM} rubies`, 'tables.per_channel': '4' });

  for (const [who, line, words] of [
    [admin, `/casino grant member:${ann.id} amount:3e3 rubies`, 'Granted 3,000'],
    [admin, `/casino take member:${ann.id} amount:${GEM} ١٢٣`, '22,877'],
    [admin, `/casino income role:${role.id} amount:1kk rubies`, 'now get 1,000,000'],
    [admin, `/casino shop add role:${role.id} price:1b ${GEM}`, '1,000,000,000'],
    [admin, '/casino set setting:economy.daily_chips value:rubies 4k', 'is now **4,000**'],
    [admin, '/tournament create name:Cup buyin:700 rubies', 'open for registration'],
    [ann, `/give member:${bob.id} amount:45${GEM}`, 'gave 45'],
    [ann, '/losslimit amount:9k rubies', 'now 9,000'],
    [ann, `/flip amount:135 ${GEM}`, '135'],
    [ann, '/slots amount:pot', 'only when you bet or raise into a pot'],
  ]) {
    expect(await who.ask(line)).toContain(words);
  }
  const [first] = await admin.suggest('/casino set setting:economy.daily_chips value:7k rubies');
  expect(first.label).toBe('7,000');

  await bob.run(`/roulette bet:no. 17 amount:${GEM} 110`);
  await bob.fill(await bob.press(bob.panel(), 'Bet…'), { spots: '#5', amount: `120 :${'g'.repeat(32)}:` });
  await shows(bob.panel, '110 on Straight 17, 120 on Straight 5');
  await bob.run('/baccarat bet:banker amount:300 rubies');
  await bob.run('/blackjack amount:400 rubies');
  await bob.run(`/poker buyin:2k ${GEM} house:false`);
  expect((await bob.balance()).onTables).toBe(2930);
});
