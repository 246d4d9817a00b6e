// Switches the machine on.

function reportBug(error) {
  console.error(error);
  dropWarmStart().catch(() => {}); // In case its image was to blame.
  showFailure(
    "A bug has stopped the program",
    "Your game is saved: reload the page to go on. " +
      "The traceback is under Details, and in the browser's console.",
    `${BUILD.title}\n${navigator.userAgent}\n\n${error.message}`,
  );
}

function reportLoadFailure(error) {
  const advice = `Python could not start. It needs ${BUILD.browsers}. If you have that, close other tabs.`;
  showFailure(
    "Retro Solitaire could not be loaded",
    error instanceof LoadError ? error.message : advice,
    String(error.cause ?? error),
  );
}

function run(pyodide, monitor) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { Host } = pyodide.pyimport("retro.hosts.web.host");
  const methods = {}; // Each look-up would make a new proxy.
  let stopped = false;
  const call = (method, ...values) => {
    try {
      return stopped ? undefined : (methods[method] ??= host[method])(...values);
    } catch (error) {
      stopped = true;
      reportBug(error);
    }
  };
  const host = Host(makePage(monitor, call), ...placeInHistory(), reducedMotion);
  monitor.tellRoom((width, height) => call("resize", width, height));
  call("advance", 1);
  passEvents(call, monitor);
  performance.mark("first frame");
  warnIfSafariForgets(call);
}

async function switchOn() {
  const monitor = new Monitor();
  let reached = 0;
  let pyodide;
  try {
    pyodide = await loadPython((progress, step) => showPowerOn(monitor, (reached = progress), step));
  } catch (error) {
    showPowerOn(monitor, reached, "System halted");
    reportLoadFailure(error);
    return;
  }
  run(pyodide, monitor);
  keepForOffline();
  keepStorageOnceItMatters();
}
