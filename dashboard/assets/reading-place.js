// Keeps the reader's place in a review when news makes the page above it longer or shorter.
// A browser's own scroll anchoring is switched off there: it loses hold of what is drawn again.
(() => {
  const LANDMARKS = "#review-account, #review-coach, #review-chart, #board, .finding, .firework, #remarks, #notes";
  const scrollsAlong = (node) => getComputedStyle(node).position !== "sticky";
  let place = null;

  function hold(node) {
    place = node && scrollY > 0 && { id: node.id, top: node.getBoundingClientRect().top, page: location.pathname };
  }

  function holdWhatIsRead() {
    const isRead = (node) => node.getBoundingClientRect().bottom > innerHeight / 3 && scrollsAlong(node);
    hold([...document.querySelectorAll(LANDMARKS)].find(isRead));
  }

  // What a click unfolds must grow downwards.
  function holdWhatIsClicked(event) {
    const part = event.target.closest("#board, [id^=review-]");
    if (!part || scrollsAlong(part)) hold(part);
  }

  function restore() {
    const node = place && place.page === location.pathname && document.getElementById(place.id);
    const drift = node ? node.getBoundingClientRect().top - place.top : 0;
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
  }

  addEventListener("scroll", holdWhatIsRead, { passive: true });
  addEventListener("click", holdWhatIsClicked, { capture: true });
  new ResizeObserver(restore).observe(document.documentElement);
})();
