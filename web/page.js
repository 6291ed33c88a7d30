// Runs one of the C programs, and shows the answer to each of its picks.
import createPrograms from "./programs.js";

const $ = (selector) => document.querySelector(selector);
const canvas = $("canvas");
const wanted = new URLSearchParams(location.search).get("program");
const program = wanted === "robot_arm" ? wanted : "three_cubes";

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function complain(text) {
  Object.assign($("#trouble"), { textContent: text, hidden: false });
  $("#program").inert = true;
}

function choices() {
  const engine = $("#engine").value;
  const size = $("#size").value * (canvas.width / canvas.clientWidth);
  return { engine: engine === "gpu" ? 2 : 1, visibleOnly: Number(engine === "id"), size };
}

function showPick(records, wrong) {
  const rows = records.map(({ words, distance, point }) => {
    const [, min, max, ...names] = words;
    const depths = [min, max].map((word) => (word / 0xffffffff).toFixed(7));
    const row = document.createElement("tr");
    row.append(
      element("td", `${names.join(" › ")}\ndepth ${depths[0]} to ${depths[1]}`),
      element("td", words.join(" ")),
      element("td", `${distance.toFixed(3)} away\nat ${point.map((it) => it.toFixed(2).replace("-0.00", "0.00")).join(", ")}`),
    );
    return row;
  });
  $("tbody").replaceChildren(...rows);
  $("table").hidden = rows.length === 0;
  const count = `${rows.length} ${rows.length === 1 ? "hit" : "hits"}.`;
  const verdict = wrong ? `The ray finds ${wrong} of the answers wrong.` : "The ray agrees.";
  $("#summary").textContent = wrong === null ? count : `${count} ${verdict}`;
}

function showRegion({ offsetX, offsetY }) {
  const side = `${$("#size").value}px`;
  const [left, top] = [offsetX, offsetY].map((it) => `${(100 * it) / canvas.clientWidth}%`);
  Object.assign($("#region").style, { left, top, width: side, height: side });
  $("#region").hidden = false;
}

// The port is what lies under `#ifdef GLPICK`. Each part is shown with the line before it.
async function showDiff() {
  Object.assign($("#source"), { href: `${program}.c`, textContent: `${program}.c` });
  const source = await (await fetch(`${program}.c`)).text();
  for (const [, before, added] of source.matchAll(/^(.*)\n#ifdef GLPICK\n([^]*?)\n#endif/gm)) {
    if ($("#diff").hasChildNodes()) $("#diff").append(element("span", "⋯"));
    $("#diff").append(element("span", ` ${before}`), ...added.split("\n").map((it) => element("ins", `+${it}`)));
  }
}

// Emscripten's GLUT takes all of the page's input, so that it could be neither scrolled nor used.
// These listeners come before its own, and let it hear only of the mouse on the canvas.
function shieldPage() {
  const stop = (event) => event.stopImmediatePropagation();
  for (const type of ["touchstart", "touchmove", "touchend", "mousewheel", "DOMMouseScroll", "keydown", "keyup"]) {
    addEventListener(type, stop, { capture: true, passive: true });
  }
  for (const type of ["mousedown", "mouseup", "mousemove"]) {
    addEventListener(type, (event) => {
      if (event.target !== canvas) stop(event);
      else if (type === "mousedown" && event.button === 0) showRegion(event);
    }, true);
  }
}

async function start() {
  $(`nav a[href$="${program}"]`).ariaCurrent = "page";
  $("#bend").hidden = program !== "robot_arm";
  await showDiff();
  if (!document.createElement("canvas").getContext("webgl2")) {
    return complain("This browser has no WebGL2, or has it turned off, so the program cannot run.");
  }
  canvas.addEventListener("webglcontextlost", () => {
    complain("The browser has taken the WebGL context away. Reload the page to start again.");
  });
  let programs;
  addEventListener("keydown", ({ key }) => (key === "+" || key === "-") && programs?._press(key.charCodeAt(0)), true);
  shieldPage();
  programs = await createPrograms({ canvas, choices, onPick: showPick, print() {} });
  programs.callMain([program]);

  for (const button of document.querySelectorAll("#bend button")) {
    button.addEventListener("click", () => programs._press(button.value.charCodeAt(0)));
  }
  const fit = () => programs._resize(Math.round(canvas.clientWidth * devicePixelRatio));
  new ResizeObserver(fit).observe(canvas);
  fit();
  document.body.dataset.running = program;
}

start().catch((cause) => complain(`The program could not start: ${cause.message}`));
