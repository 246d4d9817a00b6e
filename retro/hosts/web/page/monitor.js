// The canvas: how many pixels it has room for, where it lies in the window, and the picture on it.

// A taller picture would cost more time than its finer scanlines are worth.
const MOST_HEIGHT = 1600;
// The canvas is updated in bands this many rows high, and only those that have changed.
const BAND = 64;

class Monitor {
  #frame = document.getElementById("monitor");
  #canvas = document.getElementById("screen");
  #context = this.#canvas.getContext("2d", { alpha: false });
  #image = new ImageData(1, 1);
  // What is on the canvas: a palette index for each pixel, and the colours that they stand for.
  #indices = new Uint8Array(1);
  #colors = new Uint32Array();
  // Called with the width and height that the picture should have.
  #onRoom = () => {};

  constructor() {
    new ResizeObserver(() => this.#refit()).observe(this.#frame);
    this.#followPixelRatio();
  }

  tellRoom(listener) {
    this.#onRoom = listener;
    this.#refit();
  }

  // `picture` has a palette index for each pixel, and `palette` has colours as 0xRRGGBB.
  show(picture, width, height, palette) {
    const bytes = palette.flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255, 255]);
    const colors = new Uint32Array(Uint8Array.from(bytes).buffer);
    const resized = width !== this.#image.width || height !== this.#image.height;
    const afresh = resized || colors.some((color, index) => color !== this.#colors[index]);
    this.#colors = colors;
    if (resized) {
      Object.assign(this.#canvas, { width, height });
      this.#image = new ImageData(width, height);
      this.#indices = new Uint8Array(width * height);
      this.#place();
    }
    // Comparing four pixels at a time needs them to start at a multiple of four bytes.
    if (picture.byteOffset % 4) picture = picture.slice();
    for (let top = 0; top < height; top += BAND) {
      this.#showBand(picture, top, Math.min(BAND, height - top), afresh);
    }
  }

  // The picture's pixel under the mouse or a finger, however the canvas is placed.
  pixelAt(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) / box.width) * this.#canvas.width),
      Math.floor(((event.clientY - box.top) / box.height) * this.#canvas.height),
    ];
  }

  #showBand(picture, top, rows, afresh) {
    const { width } = this.#image;
    const [start, end] = [top * width, (top + rows) * width];
    const [colors, pixels] = [this.#colors, new Uint32Array(this.#image.data.buffer)];
    const words = new Int32Array(picture.buffer, picture.byteOffset, picture.length >> 2);
    const shown = new Int32Array(this.#indices.buffer, 0, words.length);
    let changed = afresh;
    for (let word = start >> 2; word < end >> 2; word++) {
      if (words[word] === shown[word] && !afresh) continue;
      shown[word] = words[word];
      for (let i = 4 * word; i < 4 * word + 4; i++) pixels[i] = colors[picture[i]];
      changed = true;
    }
    for (let i = end & ~3; i < end; i++) pixels[i] = colors[picture[i]];
    if (changed) this.#context.putImageData(this.#image, 0, 0, 0, top, width, rows);
  }

  // Moving the window to another screen can change the ratio and not the size.
  #followPixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.#followPixelRatio(), { once: true });
    this.#refit();
  }

  // The window in device pixels, and the picture that fills it at a whole number of them a pixel.
  // Scaling by a fraction would stripe the scanlines and the shade characters.
  #room() {
    const box = this.#frame.getBoundingClientRect();
    const [across, down] = [box.width, box.height].map((css) => Math.round(css * devicePixelRatio));
    const scale = Math.ceil(Math.min(down, 0.75 * across) / MOST_HEIGHT) || 1;
    const [width, height] = [across, down].map((length) => Math.ceil(length / scale));
    return { across, down, scale, width, height };
  }

  #refit() {
    const { width, height } = this.#room();
    this.#onRoom(width, height);
    this.#place();
  }

  // A picture that was not made for this room, such as the power-on screen, is fitted smoothly.
  #place() {
    const room = this.#room();
    const { width, height } = this.#canvas;
    const exact = width === room.width && height === room.height;
    const scale = exact ? room.scale : Math.min(room.across / width, room.down / height);
    const left = Math.max(0, room.across - width * scale) / 2 / devicePixelRatio;
    const top = Math.max(0, room.down - height * scale) / 2 / devicePixelRatio;
    this.#canvas.className = exact ? "exact" : "";
    this.#canvas.style.transform = `translate(${left}px, ${top}px) scale(${scale / devicePixelRatio})`;
  }
}
