// Draws what the chips hold: the grid's LEDs, the pens' ink and the OLEDs.

const SIDE = 1280; // the grid's canvas, in pixels

const bytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

// Returns the 81 cells, row by row. They take the clicks and the ink, over one canvas of LEDs.
export function buildGrid(grid) {
  const leds = grid.appendChild(document.createElement("canvas"));
  leds.width = leds.height = SIDE;
  return Array.from({ length: 81 }, (_, index) => {
    const row = Math.floor(index / 9), column = index % 9;
    const cell = grid.appendChild(document.createElement("button"));
    cell.className = "cell";
    cell.tabIndex = -1; // the keypad is the keyboard's way to a cell
    cell.id = `r${row + 1}c${column + 1}`;
    cell.ariaLabel = `Row ${row + 1}, column ${column + 1}`;
    cell.appendChild(document.createElement("span"));
    return cell;
  });
}

// `face` is the grid's geometry in millimetres, as snapshot.py gives it.
export function shapeGrid(grid, cells, face) {
  grid.face = face;
  grid.shown = [];
  grid.classList.toggle("printed", face.printed); // lit lines may not be where these cells are
  grid.title = `${Math.round(face.side)} mm wide`;
  grid.style.setProperty("--blur", face.blur / face.side);
  const share = (mm) => `${(100 * mm) / face.side}%`;
  cells.forEach((cell, index) => {
    const [left, right] = face.cells[index % 9], [top, bottom] = face.cells[Math.floor(index / 9)];
    Object.assign(cell.style, { left: share(left), top: share(top), width: share(right - left), height: share(bottom - top) });
  });
  const pen = grid.querySelector("canvas").getContext("2d");
  pen.fillStyle = face.wall_colour;
  pen.fillRect(0, 0, SIDE, SIDE);
}

export function drawLeds(grid, base64) {
  const light = bytes(base64), { face, shown } = grid;
  const pen = grid.querySelector("canvas").getContext("2d");
  const windows = face.windows.map((span) => span.map((mm) => Math.round((SIDE * mm) / face.side)));
  windows.forEach(([top, bottom], y) => windows.forEach(([left, right], x) => {
    const led = windows.length * y + x, colour = light.subarray(3 * led, 3 * led + 3).join();
    if (shown[led] === colour) return;
    shown[led] = colour;
    const box = [left, top, right - left, bottom - top];
    pen.fillStyle = face.unlit_colour;
    pen.fillRect(...box);
    pen.globalCompositeOperation = "screen";
    pen.fillStyle = face.diffused ? diffused(pen, colour, ...box) : `rgb(${colour})`;
    pen.fillRect(...box);
    pen.globalCompositeOperation = "source-over";
  }));
}

function diffused(pen, colour, left, top, wide, high) {
  const x = left + wide / 2, y = top + high / 2;
  const glow = pen.createRadialGradient(x, y, wide / 5, x, y, wide * 0.75);
  glow.addColorStop(0, `rgb(${colour})`);
  glow.addColorStop(1, `rgba(${colour},0.62)`);
  return glow;
}

export function drawInk(cells, ink) {
  cells.forEach((cell, index) => {
    const [digit, seat] = ink[index] ?? [0, 0];
    cell.lastChild.textContent = digit || "";
    cell.lastChild.className = `ink-${seat}`;
  });
}

const resized = new ResizeObserver((entries) => entries.forEach(({ target }) => paintOled(target)));

export function drawOled(canvas, screen) {
  canvas.screen = screen;
  resized.observe(canvas);
  paintOled(canvas);
}

function paintOled(canvas) {
  const picture = bytes(canvas.screen.pixels);
  // Drawn just too large and reduced by the browser, so that its pixels stay even at any size.
  const zoom = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / 128));
  canvas.width = 128 * zoom;
  canvas.height = 64 * zoom;
  const pen = canvas.getContext("2d");
  pen.fillStyle = canvas.screen.dim ? "#66757f" : "#dff3ff";
  for (let pixel = 0; pixel < 128 * 64; pixel++) {
    if (picture[pixel >> 3] & (0x80 >> pixel % 8)) {
      pen.fillRect(zoom * (pixel % 128), zoom * (pixel >> 7), zoom, zoom);
    }
  }
}
