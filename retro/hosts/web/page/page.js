// What Python may ask of the page: the `Page` of host.py. Sequences arrive as Pyodide's proxies.

// The clipboard's own interface is missing from a page that is served over plain HTTP.
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

async function copyToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

// What is on the canvas can't be selected.
function offerToCopyByHand(text) {
  const dialog = document.getElementById("by-hand");
  const field = dialog.querySelector("textarea");
  field.value = text;
  dialog.showModal();
  field.select();
}

// `call(method, ...values)` reaches host.py.
function makePage(monitor, call) {
  const speaker = new Speaker();
  const screenText = document.getElementById("screen-text");
  const upload = document.getElementById("upload");
  const { keyboard } = monitor;
  const trail = new Trail(call);
  return {
    mover: makeMover(call),
    is_guest: isInAnotherSitesFrame(),
    touch_first: TOUCH_FIRST.matches,
    has_touch: navigator.maxTouchPoints > 0,
    is_narrow: () => monitor.shape.narrow,
    is_stretched: () => monitor.shape.stretched,

    open_keyboard: () => keyboard.open(),
    close_keyboard: () => keyboard.close(),
    empty_keyboard: () => keyboard.empty(),
    follow_line: (top, height) => keyboard.follow(top, height),

    set_place: (link, game, depth, route) => trail.follow({ link, game, depth, route }),

    offer_licences(offered) {
      document.body.classList.toggle("playing", !offered);
    },

    // Even naming localStorage throws where it is blocked, so each call names it afresh.
    storage: {
      keys: () => Object.keys(localStorage),
      get: (key) => localStorage.getItem(key) ?? undefined,
      set: (key, value) => localStorage.setItem(key, value),
      remove: (key) => localStorage.removeItem(key),
    },

    set_palette(palette) {
      monitor.setPalette(palette.toJs());
    },

    show(picture, width, height, changes) {
      const views = [picture.getBuffer(), changes.getBuffer()];
      monitor.show(views[0].data, width, height, views[1].data);
      views.forEach((view) => view.release());
    },

    mirror(text) {
      if (text !== screenText.textContent) screenText.textContent = text;
    },

    announce(status) {
      // A screen reader says nothing unless the text changes, so a repeat differs by a blank.
      const line = document.getElementById("status");
      line.textContent = status && line.textContent === status ? `${status}\u00a0` : status;
    },

    set_busy(busy) {
      screenText.setAttribute("aria-busy", busy);
    },

    play(tones) {
      speaker.play(tones.toJs());
    },

    download(name, data) {
      const link = document.createElement("a");
      link.download = name;
      link.href = URL.createObjectURL(new Blob([data.toJs()], { type: "application/octet-stream" }));
      link.click();
      // Some browsers read the blob only after asking where to save it.
      setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
    },

    copy_link(link, words) {
      const address = `${BUILD.address || ownAddress()}#${link}`;
      const text = words ? `${words}\n${address}` : address;
      copyToClipboard(text).then((copied) => {
        call("answer_copy", text, copied);
        if (!copied) offerToCopyByHand(text);
      });
    },

    pick_file(folder) {
      upload.webkitdirectory = folder;
      upload.value = ""; // Or picking the same file twice would be no change.
      upload.click();
    },
  };
}
