// What the page shows while there is no Python to paint it: the memory count, or a failure.

const MEMORY_KB = 640;
const POWER_ON_SIZES = { wide: [720, 540], narrow: [320, 560] };
const POWER_ON_PALETTE = [0x000000, 0xaaaaaa, 0xffffff];

function showPowerOn(monitor, progress, step) {
  const counted = String(16 * Math.floor((progress * MEMORY_KB) / 16)).padStart(3, "0");
  const lines = [BUILD.title, "", `${counted} KB OK`, "", step];
  const screenText = document.getElementById("screen-text");
  if (screenText.textContent === lines.join("\n")) return;
  screenText.textContent = lines.join("\n");
  // BUILD.font has eight bytes for each ASCII character, a bit a pixel.
  const font = atob(BUILD.font);
  const [width, height] = POWER_ON_SIZES[monitor.shape.narrow ? "narrow" : "wide"];
  const margin = Math.floor(width / 18);
  const picture = new Uint8Array(width * height);
  lines.forEach((line, row) => {
    for (let y = 0; y < 16; y++) {
      for (let x = 0; x < 8 * line.length; x++) {
        const bits = font.charCodeAt(8 * line.charCodeAt(x >> 3) + (y >> 1));
        if (bits & (0x80 >> (x & 7))) picture[(16 * (row + 2) + y) * width + margin + x] = row ? 1 : 2;
      }
    }
  });
  monitor.setPalette(POWER_ON_PALETTE);
  monitor.show(picture, width, height);
}

function showFailure(heading, advice, details) {
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const failure = document.getElementById("failure");
  failure.replaceChildren(
    element("h1", heading),
    element("p", advice),
    element("details", element("summary", "Details"), element("pre", details)),
  );
  failure.hidden = false;
}
