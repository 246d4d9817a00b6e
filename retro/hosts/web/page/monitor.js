// The canvas: how many pixels it has room for, where it lies in the window, and the picture on it.

// A taller picture would cost more time than its finer scanlines are worth.
const MOST_HEIGHT = 1600;
// A phone has more pixels than a desk's monitor, and less time for them.
const MOST_STRETCHED = { width: 1800, height: 1300 };
const TOUCH_FIRST = matchMedia("(pointer: coarse)");
// A device's keyboard has slid away by then.
const KEYBOARD_GONE_MS = 1000;

// Whether a frame of this many CSS pixels gets forty columns, and whether its cells fill it.
function shapeFor({ width, height }) {
  const touch = TOUCH_FIRST.matches;
  // Eighty columns can be read from 640 pixels, but a finger needs more.
  const narrow = height > width ? width < (touch ? 900 : 640) : touch && width < 480;
  return { narrow, stretched: narrow || (touch && height < 600) };
}

function colorIn(pixels, picture, colors, corner, width, height, stride) {
  for (let start = corner; start < corner + height * stride; start += stride) {
    for (let i = start; i < start + width; i++) pixels[i] = colors[picture[i]];
  }
}

class Monitor {
  #frame = document.getElementById("monitor");
  #canvas = document.getElementById("screen");
  #context = this.#canvas.getContext("2d", { alpha: false });
  #image = new ImageData(1, 1);
  #colors = new Int32Array();
  // Called with the width and height that the picture should have.
  #onRoom = () => {};
  // The frame's size when the device's keyboard was called for, until that has gone again.
  #beforeKeyboard = null;
  #keyboardTimer;
  // The line that is being typed on, and the field that lies over it.
  #line = null;
  keyboard = new DeviceKeyboard(this);

  constructor() {
    new ResizeObserver(() => this.#refit()).observe(this.#frame);
    this.#followPixelRatio();
    // A phone drops the canvas of a tab in the background, and Safari doesn't say when it has.
    const redraw = () => this.#context.putImageData(this.#image, 0, 0);
    this.#canvas.addEventListener("contextrestored", redraw);
    document.addEventListener("visibilitychange", redraw);
    for (const change of ["resize", "scroll"]) {
      window.visualViewport?.addEventListener(change, () => this.#place());
    }
  }

  get shape() {
    return shapeFor(this.#size());
  }

  expectKeyboard(expected) {
    clearTimeout(this.#keyboardTimer);
    if (expected) {
      this.#beforeKeyboard = this.#size();
      return;
    }
    this.#keyboardTimer = setTimeout(() => {
      this.#beforeKeyboard = null;
      this.#refit();
    }, KEYBOARD_GONE_MS);
  }

  // Lays the field over a line of the picture, and keeps both above the device's keyboard.
  keepInSight(field, top, height) {
    this.#line = { field, top, height };
    this.#place();
  }

  tellRoom(listener) {
    this.#onRoom = listener;
    this.#refit();
  }

  // Colours are 0xRRGGBB. They hold from the next picture on.
  setPalette(palette) {
    const bytes = palette.flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255, 255]);
    this.#colors = new Int32Array(Uint8Array.from(bytes).buffer);
  }

  // `picture` has a palette index for each pixel. `changes` has four numbers for each rectangle
  // that differs from the last picture: its left, top, width and height.
  show(picture, width, height, changes = [0, 0, width, height]) {
    if (width !== this.#image.width || height !== this.#image.height) {
      Object.assign(this.#canvas, { width, height });
      this.#image = new ImageData(width, height);
      this.#place();
    }
    const pixels = new Int32Array(this.#image.data.buffer);
    const all = { left: width, top: height, right: 0, bottom: 0 };
    for (let i = 0; i < changes.length; i += 4) {
      const [left, top] = [changes[i], changes[i + 1]];
      const [right, bottom] = [left + changes[i + 2], top + changes[i + 3]];
      colorIn(pixels, picture, this.#colors, top * width + left, right - left, bottom - top, width);
      all.left = Math.min(all.left, left);
      all.top = Math.min(all.top, top);
      all.right = Math.max(all.right, right);
      all.bottom = Math.max(all.bottom, bottom);
    }
    const { left, top, right, bottom } = all;
    this.#context.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }

  // Where the mouse or a finger is in the picture, in pixels and fractions of one.
  pixelAt(event) {
    const box = this.#canvas.getBoundingClientRect();
    const [across, down] = this.pixelsIn(1);
    return [(event.clientX - box.left) * across, (event.clientY - box.top) * down];
  }

  // How many of the picture's pixels a CSS length covers, across and down.
  pixelsIn(length) {
    const box = this.#canvas.getBoundingClientRect();
    return [(length * this.#canvas.width) / box.width, (length * this.#canvas.height) / box.height];
  }

  // Moving the window to another screen can change the ratio and not the size.
  #followPixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.#followPixelRatio(), { once: true });
    this.#refit();
  }

  // The frame in CSS pixels. Some browsers shorten it for their keyboard, which changes nothing.
  #size() {
    const { width, height } = this.#frame.getBoundingClientRect();
    const held = this.#beforeKeyboard;
    return held?.width === width && held.height > height ? held : { width, height };
  }

  // The frame in device pixels, and the picture that fills it at a whole number of them a pixel.
  // Scaling by a fraction would stripe the scanlines and the shade characters.
  #room() {
    const size = this.#size();
    const [across, down] = [size.width, size.height].map((css) => Math.round(css * devicePixelRatio));
    const even = Math.ceil(Math.min(down, 0.75 * across) / MOST_HEIGHT) || 1;
    const [scaleX, scaleY] = shapeFor(size).stretched
      ? [Math.ceil(across / MOST_STRETCHED.width) || 1, Math.ceil(down / MOST_STRETCHED.height) || 1]
      : [even, even];
    const [width, height] = [Math.ceil(across / scaleX), Math.ceil(down / scaleY)];
    return { across, down, scaleX, scaleY, width, height };
  }

  #refit() {
    const { width, height } = this.#room();
    document.body.classList.toggle("stretched", this.shape.stretched);
    this.#onRoom(width, height);
    this.#place();
  }

  // A picture that was not made for this room, such as the power-on screen, is fitted smoothly.
  #place() {
    const room = this.#room();
    const { width, height } = this.#canvas;
    const exact = width === room.width && height === room.height;
    const fitted = Math.min(room.across / width, room.down / height);
    const [scaleX, scaleY] = exact ? [room.scaleX, room.scaleY] : [fitted, fitted];
    const css = (device) => device / devicePixelRatio;
    const left = css(Math.max(0, room.across - width * scaleX) / 2);
    const top = css(Math.max(0, room.down - height * scaleY) / 2) - this.#placeLine(css(scaleY));
    this.#canvas.className = exact ? "exact" : "";
    this.#canvas.style.transform = `translate(${left}px, ${top}px) scale(${css(scaleX)}, ${css(scaleY)})`;
  }

  // Returns how far the picture must slide up, for the line of text to clear the keyboard.
  #placeLine(scale) {
    if (!this.#line) return 0;
    const [top, height] = [this.#line.top * scale, this.#line.height * scale];
    const frame = this.#frame.getBoundingClientRect();
    const view = window.visualViewport;
    const seen = view && view.scale < 1.01 ? view.offsetTop + view.height : Infinity;
    const room = Math.min(seen, frame.bottom) - frame.top;
    const covered = this.#size().height - room;
    const wanted = this.#beforeKeyboard ? Math.min(top + 2 * height - room, covered) : 0;
    const lift = Math.max(0, Math.round(wanted));
    Object.assign(this.#line.field.style, { top: `${top - lift}px`, height: `${height}px` });
    return lift;
  }
}
