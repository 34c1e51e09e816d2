// Draws what the game describes, with the shapes in that game's own art.

import { arrange, element, make, makeSvg, setText } from "./dom.js";

/** @import { Badge, Drawing, Invitation, Page, Sprite } from "./protocol.js" */

const STEP = 1100; // ms that each move stays in view, when several come at once
const LONGEST_TEXT = 12; // letters; the list of players has each name in full
const picture = element("picture");

/** @type {Map<string, Element>} */ let sprites = new Map();
/** @type {Drawing[]} */ let queue = [];
/** @type {Badge[]} */ let badges = [];
/** @type {Page} */ let page;
let timer = 0;

/** @param {string} game @param {string} name */
function shape(game, name) {
  const art = /** @type {HTMLTemplateElement} */ (element(`art-${game}`)).content;
  const copy = /** @type {Element} */ (document.importNode(art.getElementById(name) ?? makeSvg("g"), true));
  copy.removeAttribute("id");
  for (const part of copy.querySelectorAll("[data-shape]")) {
    part.append(shape(game, part.getAttribute("data-shape") ?? ""));
  }
  return copy;
}

/** @param {string} game @param {string} name */
export function icon(game, name, look = "", side = 84) {
  const svg = makeSvg("svg");
  svg.setAttribute("class", `art ${look}`);
  svg.setAttribute("viewBox", `${-side / 2} ${-side / 2} ${side} ${side}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(shape(game, name));
  return svg;
}

export function showCover() {
  const games = [...document.querySelectorAll("template")].map((art) => art.id.replace("art-", ""));
  element("cover").append(...games.map((game) => icon(game, "emblem", "", 300)));
}

/** @param {Page} latest @param {Drawing[]} drawings */
export function showTable(latest, drawings) {
  if (latest.game !== page?.game) [sprites, queue, badges] = [new Map(), [], []];
  page = latest;
  element("board").hidden = element("scene").hidden = !page.game;
  setText(element("banner"), page.banner);
  element("seats").hidden = !page.players.length;
  element("cover").hidden = Boolean(page.game);
  if (drawings.length) {
    queue = document.documentElement.dataset.motion === "on" ? drawings : drawings.slice(-1);
    picture.setAttribute("aria-label", drawings[drawings.length - 1].description);
    drawNext();
  } else {
    showPlayers();
  }
}

function drawNext() {
  clearTimeout(timer);
  const drawing = queue.shift();
  if (!drawing) return;
  picture.setAttribute("viewBox", `0 0 ${drawing.width} ${drawing.height}`);
  sprites = new Map(drawing.sprites.map((sprite) => [sprite.key, place(sprite)]));
  arrange(picture, [...sprites.values()]);
  picture.querySelectorAll("text").forEach(squeeze);
  badges = drawing.badges;
  showPlayers();
  timer = setTimeout(drawNext, STEP);
}

/** @param {Sprite} sprite */
function place({ key, shape: name, x, y, size = 1, angle = 0, text = "", look = "" }) {
  const group = /** @type {SVGElement} */ (sprites.get(key) ?? makeSvg("g"));
  group.classList.add("sprite");
  group.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${size})`;
  const content = JSON.stringify([name, text, look]);
  if (group.dataset.content !== content) {
    group.dataset.content = content;
    const drawn = shape(page.game, name);
    drawn.setAttribute("class", look);
    const letters = [...text];
    const shown = letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT - 1).join("")}…` : text;
    drawn.querySelector("text")?.append(shown);
    group.replaceChildren(drawn);
  }
  return group;
}

/** @param {SVGTextElement} text */
function squeeze(text) {
  const room = text.dataset.width;
  if (room && text.getComputedTextLength() > Number(room)) {
    text.setAttribute("textLength", room);
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

function showPlayers() {
  const list = element("players");
  const content = JSON.stringify([page.players, badges]);
  if (list.dataset.content === content) return;
  list.dataset.content = content;
  const items = page.players.map((player, seat) => {
    const [item, words, badge] = [make("li"), make("div"), badges[seat]];
    item.classList.toggle("mover", player.is_mover);
    words.append(make("bdi", player.name), make("small", badge?.text), make("small", player.status));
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
