/** Gets the next question ready: fetched once reading has begun, and rendered as it nears its end. */

const NEAR = "100%";

export function prefetchNext() {
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  const next = document.querySelector("a[rel=next]");
  if (connection?.saveData || !(next instanceof HTMLAnchorElement)) return;
  addEventListener("scroll", () => cache(next.href), { once: true, passive: true });
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      prerender(next.href);
    },
    { rootMargin: NEAR },
  );
  observer.observe(next);
}

/**
 * Not <link rel=prefetch>, which Safari ignores. If it fails, the link loads as any other.
 * @param {string} url
 */
function cache(url) {
  fetch(url)
    .then((response) => response.blob())
    .catch(() => {});
}

/**
 * A browser that does not know this type of script ignores it.
 * @param {string} url
 */
function prerender(url) {
  const rules = document.createElement("script");
  rules.type = "speculationrules";
  rules.text = JSON.stringify({ prerender: [{ source: "list", urls: [url] }] });
  document.head.append(rules);
}
