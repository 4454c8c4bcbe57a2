/** Runs before a page's own scripts. Only what is drawn counts: a custom property is not enough. */

window.senses = (() => {
  const [written, played, delays] = [[], [], []];

  function note(owner, name, record) {
    const original = owner[name];
    owner[name] = function (...given) {
      record(this, ...given);
      return original.apply(this, given);
    };
  }
  note(window, "setTimeout", (_, _run, delay) => delays.push(delay));
  note(CanvasRenderingContext2D.prototype, "fillText", (_, text) => {
    if (!written.includes(text)) written.push(text);
  });
  note(AudioBufferSourceNode.prototype, "start", ({ buffer }) =>
    played.push(Math.round(buffer.duration)),
  );
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) written.push(node.textContent);
    }
  }).observe(document, { childList: true, subtree: true });

  const drawn = () => [...document.querySelectorAll("*")].filter((each) => each.checkVisibility());

  function paintOf(element) {
    const styles = [null, "::before", "::after"].map((part) => getComputedStyle(element, part));
    const inked = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    return styles
      .filter((style, at) => at === 0 || style.content !== "none")
      .flatMap((style) => [
        style.backgroundColor,
        style.backgroundImage,
        style.boxShadow,
        style.filter,
        inked && style.color,
        style.borderTopWidth !== "0px" && style.borderTopColor,
        element instanceof SVGGeometryElement && `${style.fill} ${style.stroke}`,
      ])
      .join(" ");
  }

  const fileOf = (element) =>
    element instanceof SVGImageElement ? element.href.baseVal : element.naturalWidth && element.src;

  return {
    written,
    played,
    delays,
    says: (text) =>
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      document.body.innerText.toLowerCase().includes(text.toLowerCase()) ||
      drawn().some((each) => (each.ariaLabel ?? each.alt)?.includes(text)),
    paints(colour) {
      const paint = drawn()
        .map(paintOf)
        .join(" ")
        .replace(/color\(srgb (\S+) (\S+) ([\d.]+)/g, (_, ...shares) => {
          const levels = shares.slice(0, 3).map((share) => Math.round(share * 255));
          return `(${levels.join(", ")})`;
        });
      return new RegExp(`\\(${colour.join(", ")}[,)]`).test(paint);
    },
    shows: (digest) =>
      drawn().some((each) => `${fileOf(each)} ${paintOf(each)}`.includes(digest)) ||
      [...document.querySelectorAll("audio, video")].some(
        (each) => each.readyState > 0 && each.src.includes(digest),
      ),
  };
})();
