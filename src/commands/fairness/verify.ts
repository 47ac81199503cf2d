import { type Proved, proofFor } from '../../casino/history/proofs.ts';
import { paragraph, say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { type Asked, answer, tell } from '../../discord/interaction.ts';
import type { Proof } from '../../fair/proof.ts';
import { verify as check, pocketOf } from '../../fair/verify.ts';
import { isRefusal } from '../../games/game.ts';
import { colourOf } from '../../games/roulette/wheel.ts';
import { roundText } from '../../text/fairness/history.ts';
import { verifyText as text } from '../../text/fairness/verify.ts';
import { lines } from '../../text/format.ts';
import { pocketName } from '../../text/roulette/names.ts';
import { type Command, define, type Services } from '../command.ts';
import { askerOf, refusalOf, roundIdFrom, roundOption, suggestRounds, titleOf } from './round-option.ts';

export const verify: Command = {
  definition: define('verify', text.description, [roundOption(text.round, true)]),
  complete: suggestRounds,
  async run(interaction, services) {
    const typed = interaction.options.getString('round', true);
    await answer(services.api, interaction, await verdictOn(typed, interaction, services));
  },
  press: async ({ argument }, interaction, services) =>
    tell(services.api, interaction, await verdictOn(argument, interaction, services)),
};

async function verdictOn(typed: string, asked: Asked, services: Services): Promise<Frame> {
  const id = roundIdFrom(typed);
  if (id === null) return say(roundText.badId(typed));
  const proved = await proofFor(services.db, askerOf(asked), id);
  if (isRefusal(proved)) return say(await refusalOf(proved, id, asked, services));

  const verdict = check(proved.proof);
  const game = titleOf(proved.proof.game, services);
  const paragraphs =
    'proof' in verdict
      ? [text.holds(id, game), ...shownBy(proved)]
      : [text.fails(id, game, verdict.field, verdict.problem)];
  const bytes = Buffer.from(`${JSON.stringify(proved.proof, null, 2)}\n`);
  return { body: paragraphs.map(paragraph), files: [{ name: `round-${id}.json`, bytes }] };
}

function shownBy({ proof, isVoid, isDrawn, hasOwnCards }: Proved): string[] {
  const { seeds, presses } = proof;
  const isSealed = proof.game === 'poker';
  const mixed = lines(
    presses.length > 0 ? text.mixed(seeds.length, presses.length) : text.unmixed(seeds.length),
    ...seeds.map(({ seat, seed }) => text.seed(seat, seed)),
  );
  return [
    lines(isVoid && text.isVoid, text.committed(proof.commitment, isSealed)),
    ...(isDrawn ? [mixed, outcomeOf(proof)] : [text.nothingDrawn]),
    lines(hasOwnCards && text.ownCards, text.limits(isSealed)),
  ];
}

function outcomeOf(proof: Proof): string {
  switch (proof.game) {
    case 'roulette': {
      const pocket = pocketOf(proof);
      return (proof.pocket === null ? text.unpaidPocket : text.pocket)(pocketName(pocket, colourOf(pocket)));
    }
    case 'blackjack':
      return text.shoe(proof.decks, proof.cards);
    case 'poker':
      return text.opened(proof.packs.flatMap(({ opened }) => opened.map(({ card }) => card)));
  }
}
