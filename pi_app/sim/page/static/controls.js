// Keys, seat buttons and cells, worked by mouse, touch or keyboard.

const SEAT_KEYS = ["KeyQ", "KeyW", "KeyE", "KeyR"];
const OTHER_KEYS = { Enter: "#", Backspace: "*", Delete: "*", Escape: "*" };
const FLASH_MS = 110;

export function addButton(parent, className, text) {
  const button = parent.appendChild(document.createElement("button"));
  button.className = className;
  button.textContent = text;
  return button;
}

export class Controls {
  #send;
  #held = new Set(); // seat buttons
  #enterWorks = null; // the button just reached by Tab. At any other time Enter is #.
  #focused = null;

  constructor(send) {
    this.#send = send;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#release(this.#seatFor(event)));
    addEventListener("focusin", (event) => {
      // Coming back to the window focuses the same button again, and is no Tab.
      if (event.target !== this.#focused) this.#enterWorks = this.#focused = event.target;
    });
    addEventListener("blur", () => this.releaseAll());
    addEventListener("click", (event) => {
      if (event.target.role === "switch") this.#enterWorks = null;
    });
    // A clicked button must not take the focus, or Enter would press it again in place of #.
    addEventListener("mousedown", (event) => event.preventDefault());
    addEventListener("pointerdown", () => document.activeElement.blur());
  }

  addCell(button, cell) {
    onPress(button, (event) => {
      this.typeOn(document.querySelector("#controls"));
      const { left, top, width, height } = button.getBoundingClientRect();
      const share = (part) => (part >= 0 && part <= 1 ? Math.min(part, 0.99) : 0.5);
      this.#send({ do: "cell", cell, across: share((event.clientX - left) / width), down: share((event.clientY - top) / height) });
    });
  }

  addKeypad(pad, keys) {
    for (const key of keys) {
      const kind = /\d/.test(key) ? "key digit" : "key";
      const button = addButton(pad.querySelector(".keypad"), kind, key.replace("*", "✱"));
      button.dataset.key = key;
      onPress(button, () => this.#tap(pad, key));
    }
  }

  addSeat(parent, seat, name, console) {
    const button = addButton(parent, `seat seat-${seat}`, name);
    button.message = { do: "button", seat, console };
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      this.#press(button);
    };
    button.onpointerup = button.onpointercancel = () => this.#release(button);
    button.oncontextmenu = (event) => event.preventDefault(); // which a long touch would open
    button.onclick = (event) => {
      if (!isKeyboardClick(event)) return;
      this.#press(button);
      this.#release(button);
    };
  }

  // The keyboard types on one keypad at a time.
  typeOn(pad) {
    document.querySelector(".typing")?.classList.remove("typing");
    pad.classList.add("typing");
  }

  releaseAll() {
    for (const button of this.#held) this.#release(button);
  }

  #keyDown(event) {
    const altGraph = event.getModifierState("AltGraph"); // some layouts need it for #
    if (event.metaKey || (!altGraph && (event.ctrlKey || event.altKey) && event.key !== "#")) return;
    if (event.key === "Enter" && document.activeElement === this.#enterWorks) return;
    const pad = document.querySelector(".typing");
    const key = OTHER_KEYS[event.key] ?? event.key.toUpperCase();
    const seat = this.#seatFor(event);
    if (!pad || !(seat || /^[0-9A-DK*#]$/.test(key))) return;
    event.preventDefault();
    this.#enterWorks = null;
    if (event.repeat) return;
    if (seat) this.#press(seat);
    else if (key === "K") this.#nextPad(pad);
    else this.#tap(pad, key);
  }

  #seatFor(event) {
    // By letter, or by place on a keyboard with no Latin letters.
    const byLetter = SEAT_KEYS.indexOf(`Key${event.key.toUpperCase()}`);
    const index = /^[a-z]$/i.test(event.key) ? byLetter : SEAT_KEYS.indexOf(event.code);
    return document.querySelector(`#seats .seat-${index + 1}`);
  }

  #nextPad(pad) {
    const pads = [...document.querySelectorAll("[data-pad]:not([hidden])")];
    this.typeOn(pads[(pads.indexOf(pad) + 1) % pads.length]);
  }

  #tap(pad, key) {
    this.typeOn(pad);
    this.#send({ do: "key", key, console: Number(pad.dataset.pad) });
    const button = pad.querySelector(`[data-key="${key}"]`);
    button.classList.add("down");
    setTimeout(() => button.classList.remove("down"), FLASH_MS);
  }

  #press(button) {
    if (this.#held.has(button)) return;
    this.#held.add(button);
    button.classList.add("down");
    this.#send({ ...button.message, down: true });
  }

  #release(button) {
    if (!this.#held.delete(button)) return;
    button.classList.remove("down");
    this.#send({ ...button.message, down: false });
  }
}

const isKeyboardClick = (event) => event.detail === 0 && !event.pointerType;

// A mouse acts as it goes down, like a real key. A touch waits, since it may be a scroll.
function onPress(button, act) {
  let done = false;
  button.onpointerdown = (event) => {
    done = event.pointerType === "mouse" && event.button === 0;
    if (done) act(event);
  };
  button.onclick = (event) => {
    if (!done || isKeyboardClick(event)) act(event);
    done = false;
  };
}
