// Gamepads and the mouse's wheel. `call(method, ...values)` reaches host.py.

// By their numbers in the Gamepad API's standard layout.
const PAD_BUTTONS = {
  0: "A", 1: "B", 2: "X", 3: "Y", 4: "L", 5: "R", 9: "START",
  12: "UP", 13: "DOWN", 14: "LEFT", 15: "RIGHT",
};
const FIRST_ARROW = 12;
const PAD_REPEAT_AFTER_MS = 400;
const PAD_REPEAT_EVERY_MS = 100;
// A touchpad sends many small steps for what a wheel sends as one notch of about 100.
const WHEEL_STEP_PIXELS = 40;

// Returns the function to call once a frame, since a browser reports no presses by itself.
function padReader(call) {
  const nextRepeat = new Map();
  let connected = false;
  addEventListener("gamepadconnected", () => (connected = true));
  return (now) => {
    const pads = connected ? [...navigator.getGamepads()].filter(Boolean) : [];
    for (const [number, name] of Object.entries(PAD_BUTTONS)) {
      if (!pads.some((pad) => pad.buttons[number]?.pressed)) nextRepeat.delete(name);
      else if (!nextRepeat.has(name)) {
        nextRepeat.set(name, now + PAD_REPEAT_AFTER_MS);
        call("pad", name, false);
      } else if (number >= FIRST_ARROW && now >= nextRepeat.get(name)) {
        nextRepeat.set(name, now + PAD_REPEAT_EVERY_MS);
        call("pad", name, true);
      }
    }
  };
}

function passWheel(call) {
  let turned = 0;
  const onWheel = (event) => {
    if (event.ctrlKey) return; // That is the browser's zoom.
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    turned += event.deltaY * (inPixels ? 1 : WHEEL_STEP_PIXELS);
    if (Math.abs(turned) < WHEEL_STEP_PIXELS) return;
    call("wheel", turned > 0);
    turned = 0;
  };
  document.getElementById("monitor").addEventListener("wheel", onWheel, { passive: true });
}
