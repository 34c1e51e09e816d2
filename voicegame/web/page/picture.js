// Draws what the game describes, with the shapes in that game's own art.

import { arrange, element, make, makeSvg, setText } from "./dom.js";
import { onChange } from "./preferences.js";

/** @import { Drawing, Invitation, Page, Sprite } from "./protocol.js" */

const MOST_SQUEEZED = 1.35; // A longer name is cut short; the list of players has each in full.
const BORDERS = 6; // pixels, on two sides
const picture = element("picture");

/** @type {Map<string, Element>} */ let sprites = new Map();
/** @type {Drawing | null} */ let shown = null;
/** @type {Page} */ let page;
let isAtRest = true;

/** @param {string} art */
function shapesOf(art) {
  return /** @type {HTMLTemplateElement} */ (element(`art-${art}`)).content;
}

/** @param {string} art @param {string} names drawn one over another */
function shape(art, names, text = "") {
  const group = makeSvg("g");
  for (const name of names.split(" ")) {
    const found = shapesOf(art).getElementById(name) ?? shapesOf("page").getElementById(name);
    const copy = /** @type {Element} */ (document.importNode(found ?? makeSvg("g"), true));
    copy.removeAttribute("id");
    for (const part of copy.querySelectorAll("[data-shape]")) {
      part.append(shape(art, part.getAttribute("data-shape") ?? ""));
    }
    group.append(copy);
  }
  const words = group.querySelector("text");
  if (words) words.textContent = words.dataset.whole = text;
  return group;
}

/** @param {string} art @param {string} name */
export function icon(art, name, look = "", text = "") {
  const [svg, side] = [makeSvg("svg"), name === "emblem" ? 300 : 86];
  svg.setAttribute("class", `art ${look}`);
  svg.setAttribute("viewBox", `${-side / 2} ${-side / 2} ${side} ${side}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(shape(art, name, text));
  return svg;
}

export function showCover() {
  const arts = [...document.querySelectorAll("template")].map((art) => art.id.replace("art-", ""));
  const games = arts.filter((art) => shapesOf(art).getElementById("emblem"));
  for (const game of games) element("cover").appendChild(icon(game, "emblem")).setAttribute("data-game", game);
}

/** @param {Page} latest @param {Drawing[]} drawings that are about to be drawn */
export function showTable(latest, drawings) {
  if (latest.game !== page?.game) [sprites, shown, isAtRest] = [new Map(), null, true];
  page = latest;
  element("board").hidden = element("scene").hidden = !page.game;
  element("frame").hidden = !page.has_picture;
  element("cover").hidden = Boolean(page.game) || !page.has_picture;
  element("seats").hidden = !page.players.length;
  setText(element("banner"), page.banner);
  if (drawings.length) {
    picture.setAttribute("aria-label", drawings[drawings.length - 1].description);
    isAtRest = drawings.length === 1;
  }
  showPlayers();
}

/** @param {Drawing} drawing */
export function draw(drawing) {
  [shown, isAtRest] = [drawing, drawing.moment === null];
  picture.setAttribute("viewBox", `0 0 ${drawing.width} ${drawing.height}`);
  sprites = new Map(drawing.sprites.map((sprite) => [sprite.key, place(sprite)]));
  arrange(picture, [...sprites.values()]);
  resize();
  showPlayers();
}

/** Each turn's cards or dice, beside whoever took it. @param {Drawing[]} drawings */
export function showStills(drawings) {
  /** @type {HTMLElement[]} */ const turns = [];
  drawings.forEach(({ still, seat, badges }, place) => {
    if (!still || seat === null) return;
    if (seat !== drawings[place - 1]?.seat) {
      turns.push(Object.assign(make("li"), { className: badges[seat].look }));
      turns[turns.length - 1].append(icon(page.game, badges[seat].shape));
    }
    turns[turns.length - 1].append(icon(page.game, still.shape, "still", still.text));
  });
  element("stills").replaceChildren(...turns);
}

/** @param {Sprite} sprite */
function place({ key, shape: name, x, y, size = 1, angle = 0, text = "", look = "" }) {
  const group = /** @type {SVGElement} */ (sprites.get(key) ?? makeSvg("g"));
  group.classList.add("sprite");
  group.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${size})`;
  const content = JSON.stringify([name, text, look]);
  if (group.dataset.content !== content) {
    Object.assign(group.dataset, { content, key });
    const drawn = shape(page.game, name, text);
    drawn.setAttribute("class", look);
    group.replaceChildren(drawn);
  }
  return group;
}

/** The picture is as large as its frame allows. */
function resize() {
  if (!shown) return;
  const { clientWidth, clientHeight } = element("frame");
  const scale = Math.min((clientWidth - BORDERS) / shown.width, (clientHeight - BORDERS) / shown.height);
  picture.style.width = `${Math.max(shown.width * scale + BORDERS, 0)}px`;
  picture.style.height = `${Math.max(shown.height * scale + BORDERS, 0)}px`;
  picture.querySelectorAll("text").forEach(squeeze);
}

/** @param {SVGTextElement} text */
function squeeze(text) {
  const [room, letters] = [Number(text.dataset.width), [...(text.dataset.whole ?? "")]];
  if (!room) return;
  text.removeAttribute("textLength");
  text.textContent = letters.join("");
  while (letters.length > 1 && text.getComputedTextLength() > room * MOST_SQUEEZED) {
    letters.pop();
    text.textContent = `${letters.join("")}…`;
  }
  if (text.getComputedTextLength() > room) {
    text.setAttribute("textLength", String(room));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

/** Until the last move has been shown, nothing here may give its result away. */
function showPlayers() {
  const list = element("players");
  element("banner").classList.toggle("early", !isAtRest);
  const content = JSON.stringify([page.players, shown?.badges, shown?.seat, isAtRest]);
  if (list.dataset.content === content) return;
  list.dataset.content = content;
  const items = page.players.map((player, seat) => {
    const [item, words, badge] = [make("li"), make("div"), shown?.badges[seat]];
    const status = Object.assign(make("small", player.status), { className: isAtRest ? "" : "early" });
    item.classList.toggle("mover", isAtRest ? player.is_mover : seat === shown?.seat);
    words.append(make("bdi", player.name), make("small", badge?.text), status);
    item.append(badge ? icon(page.game, badge.shape, badge.look) : "", words);
    return item;
  });
  list.replaceChildren(...items);
}

/** @param {Invitation | null} invitation */
export function showInvitation(invitation) {
  element("invitation").hidden = !invitation;
  if (!invitation || element("link").textContent === invitation.link) return;
  const { link, by_code, squares } = invitation;
  const dots = squares.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  element("squares").setAttribute("viewBox", `0 0 ${squares.length} ${squares.length}`);
  element("squares-path").setAttribute("d", dots.join(""));
  element("link").textContent = link;
  element("by-code").textContent = by_code;
}

new ResizeObserver(resize).observe(element("frame"));
onChange(resize);
