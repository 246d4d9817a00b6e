// Fingers, and the device's own keyboard. `call(method, ...values)` reaches host.py.

// About 3 mm, in CSS pixels.
const FINGER_REACH = 19;
// A finger that rests this long on the line of text is asking for the Paste menu.
const LONG_PRESS_MS = 500;
// Android reports Backspace only by deleting, so the field always has something to delete.
const PADDING = " ";
// The key code of any key that an input method has taken, which on Android is nearly every one.
const TAKEN_BY_INPUT_METHOD = 229;

// Touch events, since iOS opens its keyboard from within `touchend`.
function passTouches(call, monitor) {
  const area = document.body;
  const zoom = () => window.visualViewport?.scale ?? 1;
  const isZoomed = () => zoom() > 1.01;
  const place = (touch) => [...monitor.pixelAt(touch), ...monitor.pixelsIn(FINGER_REACH / zoom())];
  const isOurs = (event) => !event.target.closest("#licences, .message, dialog");
  let down = null;
  const cancel = () => {
    down = null;
    call("cancel_press");
  };
  area.addEventListener("touchstart", (event) => {
    if (event.touches.length > 1 || !isOurs(event)) return cancel(); // A pinch is no move.
    const [touch] = event.touches;
    down = { time: event.timeStamp, x: touch.screenX, y: touch.screenY };
    call("press", false, ...place(touch));
  });
  area.addEventListener("touchmove", (event) => {
    if (!down) return;
    const [touch] = event.touches;
    const travel = Math.hypot(touch.screenX - down.x, touch.screenY - down.y);
    if (!isZoomed()) call("move", ...place(touch));
    else if (travel > FINGER_REACH) cancel(); // Zoomed in, one finger pans.
  });
  area.addEventListener("touchend", (event) => {
    if (!down) return;
    if (event.target.id === "typing" && event.timeStamp - down.time > LONG_PRESS_MS) return cancel();
    down = null;
    // Or the browser would follow with a mouse's click, and take the focus from the field.
    if (event.cancelable) event.preventDefault();
    call("release", ...place(event.changedTouches[0]));
  });
  area.addEventListener("touchcancel", cancel);
  window.visualViewport?.addEventListener("resize", () => {
    area.classList.toggle("zoomed", isZoomed());
  });
}

// An invisible field over the screen's line of text. The device shows its keyboard while the
// field has the focus, and its Paste menu after a long press there.
class DeviceKeyboard {
  #field = Object.assign(document.createElement("input"), { id: "typing", hidden: true });
  #monitor;
  #call = () => {};
  #wasEmpty = true;

  constructor(monitor) {
    this.#monitor = monitor;
    const attributes = {
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      "aria-label": "Type here",
    };
    for (const entry of Object.entries(attributes)) this.#field.setAttribute(...entry);
    document.getElementById("monitor").append(this.#field);
    this.#field.addEventListener("focus", () => monitor.expectKeyboard(true));
    this.#field.addEventListener("blur", () => monitor.expectKeyboard(false));
  }

  get isOpen() {
    return document.activeElement === this.#field;
  }

  passText(call) {
    this.#call = call;
    this.#field.addEventListener("input", (event) => this.#passField(event.isComposing));
    // Some keyboards give Enter no key of its own.
    this.#field.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak") return;
      event.preventDefault();
      this.empty();
      call("type_key", "ENTER");
    });
  }

  // Whether a key will arrive as a change to the field, and so must not be passed on as well.
  edits(event) {
    if (!this.isOpen) return false;
    if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) return true;
    const silent = ["Backspace", "Dead", "Unidentified", "Shift", "Alt", "AltGraph", "CapsLock"];
    return [...event.key].length === 1 || silent.includes(event.key);
  }

  // Only a tap may do this. Android keeps the focus when its keyboard is put away.
  open() {
    this.#field.hidden = false;
    this.#field.blur();
    this.#field.focus({ preventScroll: true });
    this.empty();
  }

  close() {
    this.#field.blur();
    this.#field.hidden = true;
  }

  empty() {
    this.#field.value = PADDING;
    this.#wasEmpty = true;
    this.#call("forget_draft");
  }

  // The line's top and height, in the picture's pixels.
  follow(top, height) {
    this.#monitor.keepInSight(this.#field, top, height);
  }

  #passField(composing) {
    const { value } = this.#field;
    const padded = value.startsWith(PADDING);
    if (!value && this.#wasEmpty) this.#call("type_key", "BACKSPACE");
    else this.#call("type_draft", padded ? value.slice(PADDING.length) : value);
    this.#wasEmpty = value === PADDING;
    // Changing the field in mid-word would break off the input method.
    if (!padded && !composing) this.empty();
  }
}
