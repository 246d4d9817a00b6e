// Passes the clock and the browser's events on. `call(method, ...values)` reaches host.py.

const FRAME_MS = 1000 / 60;
// After a longer stall, such as a hidden tab, the machine goes on from where it was.
const MOST_FRAMES_OWED = 4;
// Python takes less. This spares it a whole book.
const MOST_PASTED = 10_000;

// Sixty frames a second by the clock, whatever the display's refresh rate.
function runFrames(call) {
  let last = performance.now();
  let owed = 0;
  const readPads = padReader(call);
  requestAnimationFrame(function refresh(now) {
    owed = Math.min(owed + (now - last) / FRAME_MS, MOST_FRAMES_OWED);
    last = now;
    // The slack keeps a 60 Hz display's jitter from turning into skipped and doubled frames.
    const frames = owed < 0.75 ? 0 : Math.max(1, Math.floor(owed - 0.25));
    owed -= frames;
    readPads(now);
    if (frames) call("advance", frames);
    requestAnimationFrame(refresh);
  });
}

function passKeys(call, keyboard) {
  const licences = document.getElementById("licences");
  addEventListener("keydown", (event) => {
    if (document.getElementById("by-hand").open) return;
    if (licences.open) {
      licences.open = event.key !== "Escape";
      return;
    }
    if (licences.contains(document.activeElement) && event.key === "Enter") return;
    if (keyboard.edits(event)) return;
    if (keyboard.isOpen) keyboard.empty();
    const press = {
      key: event.key,
      code: event.code,
      shift: event.shiftKey,
      alt: event.altKey,
      control: event.ctrlKey,
      meta: event.metaKey,
      alt_graph: event.getModifierState("AltGraph"),
      repeat: event.repeat,
    };
    if (call("key", press, keyboard.isOpen)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    if (licences.open) return;
    event.preventDefault(); // Or the field would type it again.
    if (keyboard.isOpen) keyboard.empty();
    const text = event.clipboardData.getData("text");
    if (!takeCopiedGames(call, text)) call("paste", text.slice(0, MOST_PASTED), keyboard.isOpen);
  });
  // Or the next Enter would open the licences again.
  licences.addEventListener("toggle", () => licences.open || document.activeElement.blur());
}

function passMouse(call, monitor) {
  const area = document.getElementById("monitor");
  area.addEventListener("mousedown", (event) => {
    if ((event.button !== 0 && event.button !== 2) || event.target.id === "typing") return;
    // Ctrl with a click is a Mac's right button.
    call("press", event.button === 2 || event.ctrlKey, ...monitor.pixelAt(event));
  });
  // A drag goes on beyond the picture, and beyond the window.
  addEventListener("mousemove", (event) => {
    if (event.buttons & 1) call("move", ...monitor.pixelAt(event));
  });
  addEventListener("mouseup", (event) => call("release", ...monitor.pixelAt(event)));
  area.addEventListener("contextmenu", (event) => {
    if (event.target.id !== "typing") event.preventDefault();
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") call("point", ...monitor.pixelAt(event));
  });
  area.addEventListener("pointerleave", () => call("point", -1, -1));
}

function passEvents(call, monitor) {
  monitor.keyboard.passText(call);
  passKeys(call, monitor.keyboard);
  passMouse(call, monitor);
  passTouches(call, monitor);
  passWheel(call);
  passUploads(call);
  addEventListener("storage", () => call("storage_changed"));
  addEventListener("beforeunload", (event) => call("warn_of_unsaved") && event.preventDefault());
  addEventListener("pagehide", () => call("leave"));
  runFrames(call);
}
