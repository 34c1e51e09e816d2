// Joins the parts of the page. Every rule and sentence comes from the host.

import { onButton, showButtons } from "./buttons.js";
import { Connection } from "./connection.js";
import { element, sentence, setText } from "./dom.js";
import { setKeys, startKeys } from "./keys.js";
import { showCover, showInvitation, showTable } from "./picture.js";
import { isOn, onChange } from "./preferences.js";
import { offer, startSwiping } from "./swipe.js";
import { setSwitch, startSwitch } from "./switch.js";
import { announce, forgetSecrets, rememberOwn, tell } from "./telling.js";
import { hasVoice, hush, onSpeaking, setLevels } from "./voice.js";
import { offerWelcome } from "./welcome.js";

/** @import { Page, Update } from "./protocol.js" */

const field = /** @type {HTMLInputElement} */ (element("field"));
const connection = new Connection({
  update,
  lost: () => notify(sentence("offline")),
  farewell(text) {
    document.body.classList.add("ended");
    const again = [{ label: sentence("again"), command: "again" }];
    keepFocus(() => showButtons("choices", again));
    offer(again);
    notify(text);
  },
});
let hostSpeaks = false;

/** @param {string} text */
function notify(text) {
  setText(element("notice"), text);
  announce([{ text }]);
}

/** @param {Parameters<Connection["send"]>[0]} input @param {string} label */
function give(input, label) {
  hush();
  if (connection.isOver) location.reload();
  else if (connection.send(input)) rememberOwn(label);
  else announce([{ text: sentence("not-sent") }]);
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
  setText(element("notice"), "");
  if (news.orders.includes("hush")) hush();
  if (news.orders.includes("conceal")) forgetSecrets();
  const page = news.page;
  if (page) {
    showTable(page, news.drawings);
    keepFocus(() => show(page));
  }
  tell(news.said, connection.seen, hostSpeaks);
}

/** If the control with the focus goes, a screen reader would start again from the top. @param {() => void} change */
function keepFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused?.getClientRects().length) return;
  (element("choices").querySelector("button") ?? element("choices-heading")).focus();
}

/** @param {Page} page */
function show(page) {
  hostSpeaks = page.host_speaks;
  if (document.title !== page.title) document.title = page.title;
  setText(element("title"), page.title);
  offerWelcome(page);
  element("room").hidden = !page.is_guest;
  element("cheering").hidden = !page.cheers.length;
  element("asking").hidden = !page.extras.length;
  element("hand").hidden = !page.cards.length;
  setText(element("question"), page.question);
  showButtons("cards", page.cards, page.game);
  const isWaiting = page.waiting && !page.choices.length;
  showButtons("choices", isWaiting ? [{ label: page.waiting, command: "" }] : page.choices, page.game);
  showButtons("extras", page.extras);
  showButtons("cheers", page.cheers);
  showInvitation(page.invitation);
  offer([...page.choices, ...page.extras, ...page.cheers]);
  setKeys(page.keys);
  setLevels(page);
  setSwitch(page.has_switch);
}

element("line").onsubmit = (event) => {
  event.preventDefault();
  send(field.value);
  field.value = "";
};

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
startKeys(send);
startSwiping(send, press);
connection.open();
