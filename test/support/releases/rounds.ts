import { channelsOf } from '../../../src/sandbox/world.ts';
import { fileOf, guest } from '../guest.ts';
import { readId } from '../tour/controls.ts';
import { until } from '../tour/driver.ts';
import { oldReply, pressOld } from './pressing.ts';

/** Frozen databases use the sandbox's own server, whose ids never change. This makes it the test's server. */
export function moveToHomeGuild(casino) {
  const { world, sandbox } = casino;
  const [channel, otherChannel] = channelsOf(world, sandbox.homeGuild);
  const everyone = sandbox.homeGuild.members.map((member) => guest(world, member, channel));
  const [ann, bob] = everyone;
  const [moderator, admin] = everyone.slice(-2);
  Object.assign(casino, { guild: sandbox.homeGuild, channel, otherChannel, everyone, ann, bob, moderator, admin });
}

/** A pack's hashes are left out to keep the fixtures small. The proof's commitment covers them. */
export async function proofOf({ run }, who, roundId) {
  const file = fileOf(await run(who, `/verify round:${roundId}`), `round-${roundId}.json`);
  return JSON.parse(file, (key, value) => (key === 'hashes' ? undefined : value));
}

/**
 * Makes the presses that were on offer when the database was frozen, and plays the round to its end. The recorder and
 * the test both call this, so the same cards must give the same outcome.
 */
export async function finishRound(casino, driver, { tableId, roundId, memberIds, presses, hasHousePlayers }) {
  const { world } = casino;
  const table = driver.table(tableId);
  const { channel } = await until("the table's message", table.message);
  const players = casino.everyone.filter(({ id }) => memberIds.includes(id)).map((who) => who.in(channel));

  for (const { memberId, customId } of presses) {
    const who = players.find(({ id }) => id === memberId);
    const { surface, moment } = readId(customId);
    await driver.handled(() =>
      pressOld(world, who, surface === 'table' ? table.message() : oldReply(world, who), customId),
    );
    if (moment !== undefined) table.noteDecision(who, moment);
  }
  for (const who of players) {
    if ((await table.isSeated(who)) && !table.panel(who)()) await driver.press(who, table.message, 'seat');
  }
  await table.playOut(players, roundId);

  const results = await driver.rows(
    `select member_id, staked::int, net::int from round_players where round_id = ${roundId} order by member_id`,
  );
  // House players decide by chance, so the cards that such a hand shows differ from run to run.
  const proof = await proofOf(driver, players[0], roundId);
  return { results: [...results], proof: hasHousePlayers ? { commitment: proof.commitment } : proof };
}
