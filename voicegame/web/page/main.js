// Joins the parts of the page. Every rule and sentence comes from the host.

import { focusRestingRow, showRestingRow } from "./braille.js";
import { holdPresses, nameCards, onButton, showButtons } from "./buttons.js";
import { Connection } from "./connection.js";
import { element, sentence, setText } from "./dom.js";
import { echoReply, fit, hideEcho, setTyping, showTurn } from "./fitting.js";
import { setKeys, startKeys } from "./keys.js";
import { followHost, forgetDrawings, pace, skipToEnd } from "./pacing.js";
import { showCover, showInvitation, showTable } from "./picture.js";
import { isOn, onChange, restyle } from "./preferences.js";
import { offer, reminder, startSwiping } from "./swipe.js";
import { setSwitch, startSwitch } from "./switch.js";
import { announce, forgetSecrets, hasOwnVoice, rememberOwn, showNews } from "./telling.js";
import { hasVoice, hush, onSpeaking, setLevels } from "./voice.js";
import { mayTouchAnywhere, offerWelcome, passWelcome } from "./welcome.js";

/** @import { Page, Update } from "./protocol.js" */

const field = /** @type {HTMLInputElement} */ (element("field"));
const connection = new Connection({
  update,
  lost: () => notify(sentence("offline")),
  farewell(text) {
    document.body.classList.add("ended");
    const again = [{ label: sentence("again"), command: "again" }];
    keepFocus(() => showButtons("choices", again));
    offer(again, false);
    notify(text);
    showTurn();
  },
});
/** @type {Page | null} */ let page = null;

/** @param {string} text */
function notify(text) {
  setText(element("notice"), text);
  fit();
  announce([{ text }]);
}

/** @param {Parameters<Connection["send"]>[0]} input @param {string} label */
function give(input, label) {
  hush();
  skipToEnd();
  if (connection.isOver) comeBack();
  else if (connection.send(input)) rememberOwn(label);
  else announce([{ text: sentence("not-sent") }]);
}

/** With the game closed, a reload would leave the player on the browser's own error page. */
function comeBack() {
  const refuse = () => notify(sentence("not-running"));
  fetch(".", { cache: "no-store" }).then((reply) => (reply.ok ? location.reload() : refuse()), refuse);
}

/** @param {string} text */
function send(text) {
  give({ kind: "typed", text }, text);
}

/** @param {string} button @param {string} label */
function press(button, label) {
  give({ kind: "pressed", button }, label);
}

/** @param {Update} news */
function update(news) {
  if (!news.page) return;
  const before = page;
  const now = (page = news.page);
  setText(element("notice"), "");
  if (news.orders.includes("hush")) {
    hush();
    skipToEnd();
  }
  if (news.orders.includes("conceal")) {
    forgetSecrets();
    hideEcho();
  }
  news.looks.forEach(restyle);
  if (now.game !== before?.game) forgetDrawings();
  if (now.host_speaks && news.drawings.length > 1) passWelcome();
  showTable(now, news.drawings);
  keepFocus(() => show(now));
  // After a reload, the keys go on from the choices, as they did before it.
  if (!before && document.activeElement === document.body) element("choices-heading").focus({ preventScroll: true });
  const fresh = showNews(news, connection.seen, now);
  const heard = fresh.filter((line) => !(line.is_story && isOn("room")));
  const lines = pace(news.drawings, heard, now.host_speaks || hasOwnVoice());
  // Once a name has been given, a phone's keyboard should go.
  if (before?.wants_text && !now.wants_text && document.activeElement === field) focusChoices();
  setTyping(now.wants_text || document.activeElement === field);
  fit();
  const [isNewStep, hasMoved] = [idsOf(now) !== idsOf(before), news.drawings.length > 1];
  const isAsked = isNewStep && Boolean(now.question);
  // A question comes last, and its answers mean nothing without it.
  if (isAsked && !hasMoved) element("reply").scrollTop = element("reply").scrollHeight;
  // Before the announcement, which a change of focus would cut off.
  if (news.is_answer) bringIntoView(now, isNewStep || news.drawings.length > 0);
  else if (isAsked && element("welcome").hidden) showTurn();
  else if (fresh.length) echoReply();
  if (now.host_speaks) followHost(lines, now.rate);
  else announce(news.is_answer ? [...lines, ...reminder(hasMoved)] : lines);
}

/** @param {Page | null} shown */
function idsOf(shown) {
  return shown?.choices.map((choice) => choice.id).join();
}

/** What a press has led to appears where the player is looking. @param {Page} now @param {boolean} isNewStep */
function bringIntoView(now, isNewStep) {
  const isTyping = document.activeElement === field;
  if (isOn("swipe")) return;
  if (isNewStep) element("choosing").scrollTop = 0;
  if (!isTyping && !focusRestingRow() && isNewStep && now.question) element("choices").querySelector("button")?.focus();
  if (now.invitation && sentence("latest").includes(now.invitation.by_code)) element("invitation").scrollIntoView();
  else if (isNewStep || isTyping) showTurn();
  else echoReply();
}

/** If the control with the focus goes, a screen reader would start again from the top. @param {() => void} change */
function keepFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused?.getClientRects().length || !element("welcome").hidden) return;
  focusChoices();
}

function focusChoices() {
  const first = element("choices").querySelector("button") ?? element("choices-heading");
  (isOn("swipe") ? element("pad") : first).focus();
}

/** @param {Page} now */
function show(now) {
  if (document.title !== now.title) document.title = now.title;
  setText(element("title"), now.title);
  // The end of a game is a long reply, whose last words may have to be scrolled to.
  const asked = now.question.slice(0, now.question.indexOf("?") + 1);
  setText(element("result"), now.banner && `${now.banner} ${asked}`);
  offerWelcome(now);
  const [handy, others] = [true, false].map((is) => now.extras.filter((extra) => Boolean(extra.is_handy) === is));
  element("room").hidden = !now.is_guest;
  element("cheering").hidden = !now.cheers.length;
  element("asking").hidden = !others.length;
  element("hand").hidden = !now.cards.length;
  showButtons("cards", now.cards, now.game);
  const isWaiting = now.waiting && !now.choices.length;
  nameCards(!isWaiting);
  showButtons("choices", isWaiting ? [{ label: now.waiting, command: "" }] : now.choices, now.game);
  showButtons("handy", handy);
  showButtons("extras", others);
  showButtons("cheers", now.cheers);
  showInvitation(now.invitation);
  showRestingRow(now.resting_row);
  offer([...now.choices, ...handy, ...now.cheers, ...others], now.wants_text);
  setKeys(now);
  setLevels(now);
  setSwitch(now.has_switch);
}

element("line").onsubmit = (event) => {
  event.preventDefault();
  send(field.value);
  field.value = "";
};
// A child who cannot read taps the game's big picture, and not its button.
element("cover").onclick = ({ target }) => {
  const game = /** @type {Element} */ (target).closest("[data-game]")?.getAttribute("data-game");
  const choice = page?.choices.find(({ art }) => game && art === game);
  if (!choice?.id || mayTouchAnywhere()) return;
  holdPresses();
  press(choice.id, choice.label);
};
// A press that does nothing must still get an answer.
element("choices").onclick = ({ target }) => {
  const waiting = /** @type {Element} */ (target).closest("[aria-disabled]");
  if (waiting) announce([{ text: waiting.textContent ?? "" }]);
};
// Not a link, which would replace the secret in the address.
element("skip").onclick = () => element("choices-heading").focus();

let [wasInRoom, wasVoiced] = [isOn("room"), isOn("voice")];
onChange(() => {
  if (isOn("room") !== wasInRoom) connection.open();
  if (wasVoiced && !isOn("voice")) hush();
  if (!wasVoiced && isOn("voice") && !hasVoice()) notify(sentence("no-voice"));
  [wasInRoom, wasVoiced] = [isOn("room"), isOn("voice")];
});

showCover();
onSpeaking((isSpeaking) => connection.report(isSpeaking));
startSwitch(() => send(""));
onButton(press);
startKeys(send, press);
startSwiping(send, press);
onChange(fit);
fit();
connection.open();
