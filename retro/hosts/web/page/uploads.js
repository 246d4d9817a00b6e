// Files and folders that are picked or dropped. `call(method, ...values)` reaches host.py.

// As in zips.py. One more than this is enough for a folder to be refused.
const MOST_FILES = 10_000;

// A file that can't be read is passed on empty, and is refused on the screen.
async function firstBytes(file, count) {
  return new Uint8Array(await file.slice(0, count).arrayBuffer().catch(() => 0));
}

// Yields each file's path and the file, from a dropped folder and all that are within it.
async function* filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((done) => entry.file(done, () => done(new File([], ""))));
    yield [entry.fullPath, file];
    return;
  }
  const reader = entry.createReader();
  for (;;) {
    // Chrome gives a hundred at a time.
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return;
    for (const each of some) yield* filesUnder(each);
  }
}

function passUploads(call) {
  const passFolder = async (name, found, dropped) => {
    const files = [];
    let room = call("most_upload_bytes");
    for await (const [path, file] of found) {
      const data = call("is_importable", path) ? await firstBytes(file, room) : new Uint8Array();
      files.push({ path, data, milliseconds: file.lastModified });
      room -= data.length;
      if (!room || files.length > MOST_FILES) break;
    }
    call("take_folder", name, files, dropped);
  };

  // A book is in several files, so those that come together are taken in together.
  const passFiles = async (files, dropped) => {
    const ours = files.filter((file) => call("is_importable", file.name));
    const together = ours.length > 1 ? ours : [];
    for (const file of files.filter((each) => !together.includes(each))) {
      call(dropped ? "drop" : "upload", file.name, await firstBytes(file, call("most_upload_bytes")));
    }
    if (together.length) await passFolder("the selection", together.map((f) => [f.name, f]), dropped);
  };

  const upload = document.getElementById("upload");
  upload.addEventListener("change", () => {
    const files = [...upload.files];
    const folder = files[0]?.webkitRelativePath?.split("/")[0];
    if (folder) passFolder(folder, files.map((file) => [file.webkitRelativePath, file]), false);
    else passFiles(files, false);
  });
  // Left to itself, the browser would leave the game to show a dropped file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    // The items can be read only until the first wait.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const isFolder = (item) => item.webkitGetAsEntry()?.isDirectory;
    const folders = items.filter(isFolder).map((item) => item.webkitGetAsEntry());
    await passFiles(items.filter((item) => !isFolder(item)).map((item) => item.getAsFile()), true);
    for (const folder of folders) {
      // Chrome lists no dropped folder for a page that was opened from a file.
      await passFolder(folder.name, filesUnder(folder), true).catch(() => call("refuse_folder"));
    }
  });
}
