import { type Picture, picture } from '../../discord/frame.ts';
import { offeredSideBets } from '../../games/blackjack/side-bets/catalogue.ts';
import type { BlackjackConfig, BlackjackSeatView, BlackjackTableView } from '../../games/blackjack/views.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import type { PanelScene, TableScene } from '../../render/blackjack/scene.ts';
import { drawPanel, drawTable } from '../../render/blackjack/table.ts';
import { toJpeg } from '../../render/canvas.ts';
import { altText, drawnText } from '../../text/blackjack/picture.ts';
import { dealerScene, finishedSeatScene, seatScene } from './scenes.ts';

export function hasJackpots({ sideBets }: BlackjackConfig): boolean {
  return offeredSideBets(sideBets).some((bet) => bet.progressive);
}

export function tableScene(view: BlackjackTableView): TableScene {
  const { config, phase, seats } = view;
  const result = view.showsResult ? view.lastRound : null;
  const { dealer } = result ?? view;
  return {
    dealer: dealer.cards.length > 0 ? dealerScene(dealer) : null,
    naturalPays: config.naturalPays,
    board: hasJackpots(config) ? view.meters : drawnText.softSeventeen(config.hitsSoft17),
    seats: result ? result.seats.map(finishedSeatScene) : seats.map((seat) => seatScene(seat, phase)),
  };
}

export function tablePicture(view: BlackjackTableView): Picture {
  const { dealer, seats } = (view.showsResult && view.lastRound) || view;
  return picture(ENGLISH, tableScene(view), altText(dealer, seats), (scene) => toJpeg(drawTable(scene)));
}

/** The member's cards and the dealer's. The last round stays while they bet, so that no button moves under a thumb. */
export function panelPicture({ phase, dealer, seat, lastRound }: BlackjackSeatView): Picture | undefined {
  const draw = (scene: PanelScene): ReturnType<typeof toJpeg> => toJpeg(drawPanel(scene));
  if (seat.hands.length > 0) {
    return picture(
      ENGLISH,
      { dealer: dealerScene(dealer).hand, seat: seatScene(seat, phase) },
      altText(dealer, [seat]),
      draw,
    );
  }
  const [played] = lastRound?.seats ?? [];
  if (!lastRound || !played || phase !== 'betting') return undefined;
  const scene = { dealer: dealerScene(lastRound.dealer).hand, seat: finishedSeatScene(played) };
  return picture(ENGLISH, scene, altText(lastRound.dealer, [played]), draw);
}
