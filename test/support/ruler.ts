import { loadImage } from '@napi-rs/canvas';
import { drawn, payloadOf } from '../../src/discord/frame.ts';
import { blankMessage, createMessage, deleteMessage } from '../../src/sandbox/messages.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { launchChromium, PHONE } from './chromium.ts';

/** Draws frames on the sandbox page at phone width, with the page's own code and styles, and measures them. */
export async function startRuler() {
  const [sandbox, browser] = await Promise.all([startSandbox(), launchChromium()]);
  const { world } = sandbox;
  // The page shows the first channel, so it does not draw these messages a second time.
  const [, channel] = channelsOf(world, sandbox.homeGuild);
  const page = await browser.newPage({ viewport: { ...PHONE, height: 1600 } });
  await page.goto(sandbox.pageUrl);
  await page.locator('body[data-member]').waitFor();
  // The page uses the system's font. This is the widest of the common ones, and naming it makes machines agree.
  await page.evaluate(() => document.body.style.setProperty('font-family', '"DejaVu Sans", system-ui'));
  await page.evaluate("import('/message.js').then((module) => { window.drawMessage = module.drawMessage; })");
  const pictures = new Map();
  /** One posted picture of each size. */
  const galleries = new Map();

  async function attachmentOf(picture) {
    if (picture && !pictures.has(picture.key)) pictures.set(picture.key, await drawn(picture));
    return pictures.get(picture?.key);
  }

  /** The sandbox refuses a message that Discord would refuse. */
  function post(frame, attachment) {
    const { body, files } = payloadOf(frame, attachment);
    const uploads = files.map(({ name, data }, index) => ({ index: `${index}`, filename: name, bytes: data }));
    return createMessage(world, blankMessage(world, channel, world.bot), { body, uploads });
  }

  const shown = ({ id, components }, isPrivate, locale = 'en') => ({
    id,
    author: 'Baize',
    isBot: true,
    isPrivate,
    components,
    locale,
  });
  const measureMessages = (messages) => page.evaluate(drawAndMeasure, JSON.stringify(messages));

  async function galleryLike(picture) {
    const attachment = await attachmentOf(picture);
    attachment.size ??= await loadImage(attachment.bytes).then(({ width, height }) => `${width} ${height}`);
    if (!galleries.has(attachment.size))
      galleries.set(attachment.size, post({ picture, body: [] }, attachment).components[0].components[0]);
    return galleries.get(attachment.size);
  }

  return {
    async measure(frame, isPrivate, locale?) {
      const message = post(frame, await attachmentOf(frame.picture));
      const [measured] = await measureMessages([shown(message, isPrivate, locale)]);
      deleteMessage(world, message);
      return measured;
    },
    /**
     * Measures several `{ frame, locale }` at once. Only a picture's size matters to that, so each is shown with one
     * as large as `picture`, which the browser has already.
     */
    async measureAll(versions, isPrivate, picture) {
      const gallery = picture && (await galleryLike(picture));
      const messages = versions.map(({ frame, locale }) => {
        const message = post(frame);
        deleteMessage(world, message);
        if (gallery) message.components[0].components.unshift(gallery);
        return shown(message, isPrivate, locale);
      });
      return measureMessages(messages);
    },
    /** Saves the frame that was measured last. */
    screenshot: (path) => page.locator('article').screenshot({ path }),
    async stop() {
      await browser.close();
      await sandbox.close();
    },
  };
}

/** This runs in the page. Places are measured from the message's bottom left corner, which a chat keeps still. */
async function drawAndMeasure(json) {
  const list = document.querySelector('#messages');
  const articles = JSON.parse(json).map((message) => {
    // Times are written in the reader's language.
    list.lang = message.locale;
    return window.drawMessage(message, new Map());
  });
  list.replaceChildren(...articles);
  await Promise.all([...list.querySelectorAll('img')].map((image) => image.complete || image.decode()));
  return articles.map((article) => {
    const box = article.getBoundingClientRect();
    const placesIn = (row) =>
      [...(row?.children ?? [])].map((button) => {
        const { left, bottom } = button.getBoundingClientRect();
        return { label: button.textContent, left: Math.round(left - box.left), up: Math.round(box.bottom - bottom) };
      });
    const rows = [...article.querySelectorAll('.row')];
    return {
      height: Math.ceil(box.height - article.querySelector('header').getBoundingClientRect().height),
      mainButtons: placesIn(rows.at(-1)),
      buttons: rows.flatMap(placesIn),
    };
  });
}
