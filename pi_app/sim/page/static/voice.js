// Shows what the table says as a caption, and says it aloud in one of the browser's own voices.

const CAPTION_MS = 3000; // and a little more for each letter
const MOST_SHOWN = 6;
const USUAL_RATE = 180; // a browser's voice at its rate of 1, in words a minute

export class Voice {
  aloud = false;
  #caption;
  #timer;
  #pressed = false;

  constructor(caption) {
    this.#caption = caption;
  }

  // As at the table, the answer to a press cuts short whatever was being said.
  notePress() {
    this.#pressed = true;
  }

  turn(on) {
    this.aloud = on;
    if (!on) window.speechSynthesis?.cancel();
  }

  say(utterances) {
    if (this.#pressed) {
      this.#caption.replaceChildren();
      window.speechSynthesis?.cancel();
    }
    this.#pressed = false;
    for (const said of utterances) {
      this.#show(said);
      if (this.aloud) speak(said);
    }
    clearTimeout(this.#timer);
    const lasts = CAPTION_MS + 60 * this.#caption.textContent.length;
    this.#timer = setTimeout(() => this.#caption.replaceChildren(), lasts);
  }

  #show({ text, language }) {
    const words = this.#caption.appendChild(document.createElement("span"));
    words.textContent = text;
    words.lang = language.replace("_", "-");
    if (this.#caption.children.length > MOST_SHOWN) this.#caption.firstChild.remove();
  }
}

function speak({ text, language, voice }) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.replace("_", "-");
  // Some voices send their text to a server, so one that runs here comes first.
  utterance.voice = speechSynthesis.getVoices().find((each) => each.localService && each.lang.startsWith(utterance.lang)) ?? null;
  utterance.rate = voice.rate / USUAL_RATE;
  utterance.volume = Math.min(1, voice.volume / 100);
  speechSynthesis.speak(utterance);
}
