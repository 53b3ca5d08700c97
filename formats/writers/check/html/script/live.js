// While aaslint watches, it rewrites this file. A page may not read a file, but it may show one in a frame: so the
// page loads itself in a hidden one, and that copy hands over its data.

const FRAME_NAME = "aaslint-newer-copy";
const LEAST_PAUSE_MS = 400;
const PATIENCE_MS = 10000;

function isNewerCopy() {
  return window.name === FRAME_NAME && parent !== window;
}

/** @returns {Promise<string | undefined>} Nothing if the file is gone for the moment. */
function readOwnFile() {
  const frame = Object.assign(element("iframe", ""), { name: FRAME_NAME, hidden: true });
  // Browsers refuse to frame a page in itself unless the address differs.
  frame.src = `${location.href.split(/[?#]/)[0]}?${Date.now()}`;
  return new Promise((resolve) => {
    const finish = (/** @type {string | undefined} */ json) => {
      clearTimeout(timer);
      frame.remove();
      resolve(json);
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    onmessage = (event) => event.source === frame.contentWindow && finish(event.data);
    document.body.append(frame);
  });
}

/** @param {string} json What is shown now. @param {(json: string) => void} show */
async function followFile(json, show) {
  for (let pause = LEAST_PAUSE_MS; data.live;) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (document.hidden) continue;
    const start = performance.now();
    const newer = await readOwnFile();
    // A large report is read less often, so that the browser mostly rests.
    pause = Math.max(LEAST_PAUSE_MS, newer ? 4 * (performance.now() - start) : 0);
    if (newer === undefined || newer === json) continue;
    show((json = newer));
    byId("live").textContent = data.live ? `Updated ${new Date().toLocaleTimeString()}` : "";
  }
}
