// The canvas: how many pixels it has room for, where it lies in the window, and the picture on it.

// A taller picture would cost more time than its finer scanlines are worth.
const MOST_HEIGHT = 1600;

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

  constructor() {
    new ResizeObserver(() => this.#refit()).observe(this.#frame);
    this.#followPixelRatio();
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

  // The picture's pixel under the mouse or a finger, however the canvas is placed.
  pixelAt(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) / box.width) * this.#canvas.width),
      Math.floor(((event.clientY - box.top) / box.height) * this.#canvas.height),
    ];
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
