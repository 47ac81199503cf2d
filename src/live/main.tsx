import { render } from 'preact';
import type { Player } from '../games/game.ts';
import { LISTED_LANGUAGES, type ListedLanguage } from '../i18n/languages.ts';
import { createTranslator, type Translator } from '../i18n/translator.ts';
import { FONT_FILES } from '../render/fonts.ts';
import { FONT, PALETTE } from '../render/theme.ts';
import { languagePath, type ServerMessage } from '../web/live/protocol.ts';
import { connect } from './connection.ts';
import { Curtain } from './display/notices.tsx';
import { Stage } from './display/stage.tsx';
import { fitTo } from './layout.ts';
import type { OpenScene } from './scene.ts';
import { openVisit, type Visit } from './visit.ts';
import './display/page.css';
import './display/dock.css';
import './display/dialogs.css';
import './display/tall.css';
import './display/wide.css';

const RELOAD_AFTER_MS = 5000;

let t: Translator | undefined;
let you: Player | undefined;
let visit: Visit | undefined;
let ending: Extract<ServerMessage, { type: 'ended' }> | undefined;
let isLost = false;
let isDue = false;
/** Messages are handled in order, although some wait for a file. */
let handled = loadTheme();

const fit = () => fitTo(document.body.clientWidth, document.body.clientHeight);

const connection = connect({
  hear(message) {
    handled = handled.then(() => handle(message)).then(refresh, startAfresh);
  },
  lost() {
    isLost = true;
    handled = handled.then(loadAnyLanguage).then(refresh, () => {});
  },
});

async function handle(message: ServerMessage): Promise<void> {
  if (message.type === 'welcome') {
    you = message.you;
    if (t?.language !== message.language) await loadLanguage(message.language);
  } else if (message.type === 'ended') {
    ending = message;
    await loadAnyLanguage();
  } else if (message.type === 'sight' && t && you) {
    isLost = false;
    if (visit) return visit.see(message.sight);
    // The bundler finds every folder that this path can name, so no list of games is kept here.
    const { openScene }: { openScene: OpenScene } = await import(`./${message.sight.game}/index.ts`);
    visit = openVisit({ t, you, connection, openScene, layout: () => fit().layout, refresh }, message.sight);
  }
}

/** The canvas does not wait for a font, and would keep what it drew without one. The system's fonts stand in for DejaVu. */
async function loadTheme(): Promise<void> {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(PALETTE)) style.setProperty(`--${name}`, colour);
  for (const [name, font] of Object.entries(FONT))
    style.setProperty(`--${name}`, `${font(1).replace('1px ', '')}, sans-serif`);
  const faces = Object.entries(FONT_FILES)
    .filter(([, file]) => file.endsWith('.woff2'))
    .map(([family, file]) => new FontFace(family, `url(fonts/${file})`));
  for (const face of faces) document.fonts.add(face);
  await Promise.allSettled(faces.map((face) => face.load()));
}

async function loadLanguage(id: string): Promise<void> {
  t = createTranslator(await (await fetch(languagePath(id))).json());
  document.documentElement.lang = id;
}

/** Until the server has said who the member is, the browser's language stands in for their Discord's. */
async function loadAnyLanguage(): Promise<void> {
  const isLike = (tag: string) => (language: ListedLanguage) => language.id.split('-')[0] === tag.split('-')[0];
  const [{ id } = LISTED_LANGUAGES[0]] = navigator.languages.flatMap((tag) => LISTED_LANGUAGES.filter(isLike(tag)));
  if (!t) await loadLanguage(id);
}

/** The pass survives a reload, so that is the way out when a file did not come, or a new version sends something unknown. */
function startAfresh(error: unknown): void {
  reportError(error);
  setTimeout(() => location.reload(), RELOAD_AFTER_MS);
}

/** Many changes in one task draw the page once. */
function refresh(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    if (t && ending) render(<Curtain t={t} words={ending.words ?? t(`live.ended.${ending.why}`)} />, document.body);
    else if (visit) render(<Stage visit={visit} fit={fit()} isLost={isLost} />, document.body);
    else if (t && isLost) render(<Curtain t={t} words={t('live.unreachable')} />, document.body);
  });
}

addEventListener('resize', refresh);
// A new link that is opened in this tab changes only the fragment, which loads nothing.
addEventListener('hashchange', () => location.reload());
