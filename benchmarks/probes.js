/** Runs inside a measured page. */

/** @param {string} type */
function entries(type) {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  return observer.takeRecords().map((entry) => entry.toJSON());
}

async function vitals() {
  // On a busy machine the network can fall idle before the first paint is reported.
  await new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "largest-contentful-paint", buffered: true });
  });
  const paints = entries("largest-contentful-paint");
  const shift = entries("layout-shift").reduce((sum, entry) => sum + entry.value, 0);
  // A prerendered page's clock has been running since before the reader asked for it.
  const asked = entries("navigation")[0].activationStart;
  return [paints[paints.length - 1].startTime - asked, shift];
}

const frame = () => new Promise(requestAnimationFrame);

/** A message posted during a frame arrives once that frame's layout and paint are done. */
function painted() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * Stock Material answers from a worker, and always writes its count of results.
 * @returns {Promise<unknown>}
 */
function answered() {
  const count = /** @type {Element} */ (document.querySelector(".md-search-result__meta"));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(count, { childList: true, characterData: true, subtree: true });
  });
}

/**
 * @param {string[]} queries
 * @param {boolean} stock
 */
async function type(queries, stock) {
  const selector = stock ? ".md-search__input" : "[data-search-input]";
  const input = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const times = [];
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      await new Promise((resolve) => setTimeout(resolve, 120));
      // Starting with a frame leaves the wait for the display out of the time.
      await frame();
      input.value = query.slice(0, length);
      const start = performance.now();
      const answer = stock && answered();
      input.dispatchEvent(new Event(stock ? "keyup" : "input"));
      if (answer) await answer;
      const listed = performance.now() - start;
      if (answer) await frame();
      await painted();
      times.push([listed, performance.now() - start]);
    }
  }
  return times;
}

/**
 * Opens this site's search and enters a name at once.
 * @param {string} name
 */
async function firstHit(name) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("[data-search-input]"));
  const list = /** @type {Element} */ (document.querySelector("[data-search-results]"));
  const start = performance.now();
  input.focus();
  input.value = name;
  input.dispatchEvent(new Event("input"));
  await new Promise((resolve) => new MutationObserver(resolve).observe(list, { childList: true }));
  return since(start, list.querySelector("a")?.href);
}

/**
 * Pagefind without an interface of its own, which would only slow it down.
 * @param {string} name
 */
async function pagefindHit(name) {
  const start = performance.now();
  const pagefind = await import(new URL("../../pagefind/pagefind.js", location.href).href);
  const { results } = await pagefind.search(name);
  return since(start, (await results[0].data()).url);
}

/**
 * @param {number} start
 * @param {string | undefined} hit
 */
async function since(start, hit) {
  const end = performance.now();
  // A response's entry is written some time after its last byte has been read.
  await new Promise((resolve) => setTimeout(resolve, 300));
  const fetched = entries("resource").filter((e) => e.startTime >= start && e.responseStart < end);
  return [end - start, fetched.reduce((sum, entry) => sum + entry.transferSize, 0), hit];
}

Object.assign(window, { probes: { vitals, type, firstHit, pagefindHit } });
