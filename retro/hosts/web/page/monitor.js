// The canvas: where it lies in the window, and the picture on it.

const WIDTH = 720;
const HEIGHT = 400;
// In CSS pixels. A narrower picture is too small for a finger.
const LEAST_WIDTH = 480;

class Monitor {
  #frame = document.getElementById("monitor");
  #canvas = document.getElementById("screen");
  #context = this.#canvas.getContext("2d", { alpha: false });
  #image = new ImageData(WIDTH, HEIGHT);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#frame);
    this.#followPixelRatio();
  }

  // `picture` has a palette index for each pixel, and `palette` has colours as 0xRRGGBB.
  show(picture, palette) {
    const bytes = palette.flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255, 255]);
    const colors = new Uint32Array(Uint8Array.from(bytes).buffer);
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colors[picture[i]];
    this.#draw();
  }

  pixelAt(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) / box.width) * WIDTH),
      Math.floor(((event.clientY - box.top) / box.height) * HEIGHT),
    ];
  }

  #draw() {
    const { width, height } = this.#canvas;
    this.#context.putImageData(this.#image, 0, 0);
    if (width > WIDTH) {
      this.#context.imageSmoothingEnabled = false;
      this.#context.drawImage(this.#canvas, 0, 0, WIDTH, HEIGHT, 0, 0, width, height);
    }
  }

  // Moving the window to another screen can change the ratio and not the size.
  #followPixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.#followPixelRatio(), { once: true });
    this.#fit();
  }

  // Sizes are in device pixels, since fractional scaling stripes the shade characters.
  #fit() {
    const ratio = devicePixelRatio;
    const box = this.#frame.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    const most = Math.min(width / WIDTH, height / HEIGHT);
    const whole = (Math.floor(most) * WIDTH) / ratio >= LEAST_WIDTH;
    const scale = whole ? Math.floor(most) : most;
    // Enlarging by a whole number and then shrinking smoothly softens only the pixels' edges.
    const enlarged = whole ? 1 : Math.max(1, Math.ceil(most));
    const left = Math.floor((width - WIDTH * scale) / 2) / ratio;
    const top = Math.floor((height - HEIGHT * scale) / 2) / ratio;
    Object.assign(this.#canvas, { width: WIDTH * enlarged, height: HEIGHT * enlarged });
    Object.assign(this.#canvas.style, {
      imageRendering: whole ? "pixelated" : "auto",
      transform: `translate(${left}px, ${top}px) scale(${scale / enlarged / ratio})`,
    });
    this.#draw();
  }
}
