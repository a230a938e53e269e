// Joins the page to the simulator: builds the table that it describes, and shows its news.

import { Buzzer } from "./buzzer.js";
import { addButton, Controls } from "./controls.js";
import { buildGrid, drawInk, drawLeds, drawOled, shapeGrid } from "./draw.js";
import { addUsbKeypads, showUsbKeypads, USB_NAMES } from "./usb.js";
import { Voice } from "./voice.js";

const RETRY_MS = 500;
const PART_NAMES = { oled: "Display", grid: "Grid", cells: "Touch chips", stick: "USB stick", ...USB_NAMES };

const find = (selector) => document.querySelector(selector);
const cells = buildGrid(find("#grid"));
const buzzer = new Buzzer();
const voice = new Voice(find("#speech"));
const controls = new Controls(send);
let socket, seatNames;

function send(message) {
  if (message.do !== "plug") voice.notePress();
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/table`);
  socket.onmessage = (event) => show(JSON.parse(event.data));
  socket.onclose = () => {
    controls.releaseAll();
    document.body.classList.add("offline");
    setTimeout(connect, RETRY_MS);
  };
}

function show(news) {
  if (news.table) build(news.table);
  if (news.grid) shapeGrid(find("#grid"), cells, news.grid);
  if (news.parts) showParts(news.parts);
  if (news.leds) drawLeds(find("#grid"), news.leds);
  if (news.ink) drawInk(cells, news.ink);
  if (news.tones) buzzer.play(news.tones);
  if (news.speech) voice.say(news.speech);
  for (const canvas of document.querySelectorAll(".oled")) {
    if (news[canvas.id]) drawOled(canvas, news[canvas.id]);
  }
  document.body.classList.remove("offline");
}

// Afresh at each connection, since the simulator may have come back as another build.
function build(table) {
  seatNames = table.seats;
  find("#build").textContent = table.build;
  for (const part of ["#controls .keypad", "#seats", "#consoles", "#plugs"]) find(part).replaceChildren();
  controls.addKeypad(find("#controls"), table.keys);
  controls.typeOn(find("#controls"));
  for (const [seat, name] of Object.entries(seatNames)) {
    controls.addSeat(find("#seats"), Number(seat), name, false);
    const pad = find("#consoles").appendChild(find("#console").content.firstElementChild.cloneNode(true));
    pad.dataset.pad = seat;
    pad.classList.add(`seat-${seat}`);
    pad.querySelector(".oled").id = `oled-${seat}`;
    pad.querySelector(".oled").ariaLabel = `${name}'s display`;
    pad.querySelector(".keypad").ariaLabel = `${name}'s keypad`;
    controls.addKeypad(pad, table.keys);
    controls.addSeat(pad, Number(seat), name, true);
  }
  addUsbKeypads(find("#consoles"), send);
  const sound = addSwitch("sound", "Sound", (on) => {
    buzzer.muted = !on;
    sound.ariaChecked = on;
  });
  sound.ariaChecked = !buzzer.muted;
  const aloud = addSwitch("aloud", "Speak aloud", (on) => {
    voice.turn(on);
    aloud.ariaChecked = on;
  });
  aloud.ariaChecked = voice.aloud;
  aloud.hidden = !window.speechSynthesis;
}

function showParts(parts) {
  for (const [part, plugged] of Object.entries(parts)) {
    const name = PART_NAMES[part] ?? `${seatNames[part.at(-1)]}'s console`;
    const plug = find(`#plug-${part}`) ?? addSwitch(`plug-${part}`, name, (on) => send({ do: "plug", part, plugged: on }));
    plug.ariaChecked = plugged;
    plug.title = plugged ? "Unplug it" : "Plug it in";
  }
  const pads = [...document.querySelectorAll(".console")];
  for (const pad of pads) pad.hidden = !parts[`console-${pad.dataset.pad}`];
  const shown = pads.filter((pad) => !pad.hidden).length;
  document.documentElement.dataset.columns = Math.ceil((shown + showUsbKeypads(parts)) / 2);
  find("#next-pad").hidden = !shown;
  if (find(".typing").hidden) controls.typeOn(find("#controls"));
}

function addSwitch(id, name, turn) {
  const button = addButton(find("#plugs"), "", name);
  button.id = id;
  button.role = "switch";
  button.onclick = () => turn(button.ariaChecked !== "true");
  return button;
}

cells.forEach((cell, index) => controls.addCell(cell, index));
for (const gesture of ["keydown", "mousedown", "pointerup"]) addEventListener(gesture, () => buzzer.wake());
connect();
