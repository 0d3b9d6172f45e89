// Reads a game's texts as they are drawn. Each of these runs in the page, and is given the game's element.

/** Lists the texts, seen or spoken, that have Latin letters and are not Word Golf's own words or letters. */
export function latinTexts(game) {
  const SPOKEN = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext', 'title', 'placeholder'];
  const words = game.localName === 'word-golf';
  const found = [];
  const read = (text, allowed) => /[a-z]/i.test(words ? text.replace(allowed, '') : text) && found.push(text.trim());
  (function visit(parent) {
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE && node.parentElement?.closest('[lang]')?.lang !== 'en')
        read(node.data, /\b[A-Z]\b/g);
      if (node.nodeType !== Node.ELEMENT_NODE || node.localName === 'style') continue;
      // Part of an attribute cannot be marked as English.
      for (const name of SPOKEN) read(node.getAttribute(name) ?? '', /\b[A-Z]+\b/g);
      for (const pseudo of ['::before', '::after'])
        read(getComputedStyle(node, pseudo).content.match(/^"(.*)"/)?.[1] ?? '', /\b[A-Z]\b/g);
      visit(node.shadowRoot ?? node);
    }
  })(game.shadowRoot);
  return found;
}

/** Lists the texts that are cut off, stick out of their button, or lie over another. Scrolling is allowed. */
export function misfitTexts(game) {
  const SLACK = 1.5;
  const faults = new Set();
  const lines = [];
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;

  /** The part of a line that shows, or null. A font's box is taller than its letters, so only its middle counts. */
  function follow(node, { left, right, top, bottom, height }) {
    const line = { node, left, right, top: top + height / 4, bottom: bottom - height / 4 };
    for (let box = parentOf(node); box !== game.parentElement; box = parentOf(box)) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === 'visible' && box !== game && !box.matches('button')) continue;
      const room = box.getBoundingClientRect();
      // A text for a screen reader alone.
      if (room.width <= 1) return null;
      if (/auto|scroll/.test(overflowY)) {
        line.top = Math.max(line.top, room.top);
        line.bottom = Math.min(line.bottom, room.bottom);
      }
      if (/auto|scroll/.test(overflowX)) {
        line.left = Math.max(line.left, room.left);
        line.right = Math.min(line.right, room.right);
      }
      const shows = line.top < line.bottom && line.left < line.right;
      const sideways = line.left < room.left - SLACK || line.right > room.right + SLACK;
      if (sideways || (shows && (line.top < room.top - SLACK || line.bottom > room.bottom + SLACK)))
        faults.add(`cut off: ${node.data.trim()}`);
      if (!shows) return null;
    }
    return line;
  }

  function measureButton(button) {
    const [{ left, right }, room] = [button, game].map((each) => each.getBoundingClientRect());
    if (left < room.left || right > room.right) faults.add(`cut off: the button ${button.textContent.trim()}`);
  }

  function measurePrompt(input) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(input);
    const pen = Object.assign(document.createElement('canvas').getContext('2d'), {
      font: getComputedStyle(input, '::placeholder').font || font,
    });
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(input.placeholder).width > room + SLACK) faults.add(`cut off: ${input.placeholder}`);
  }

  (function visit(parent) {
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
        if (!parentOf(node).checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        const range = new Range();
        range.selectNode(node);
        const shown = [...range.getClientRects()].flatMap((rect) => follow(node, rect) ?? []);
        // Cards lie on one another.
        if (!parentOf(node).closest('[part~=card]')) lines.push(...shown);
      }
      if (node.nodeType !== Node.ELEMENT_NODE || node.inert) continue;
      if (node.matches('button') && node.checkVisibility()) measureButton(node);
      if (node.matches('input:placeholder-shown') && node.checkVisibility()) measurePrompt(node);
      visit(node.shadowRoot ?? node);
    }
  })(game.shadowRoot);

  for (const [i, a] of lines.entries()) {
    for (const b of lines.slice(0, i)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > SLACK && down > SLACK)
        faults.add(`overlap: ${b.node.data.trim()} / ${a.node.data.trim()}`);
    }
  }
  return [...faults];
}

/** Changes the page's language, and waits until the game is drawn in it and at rest. */
export async function switchTo(game, lang) {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  document.documentElement.lang = lang;
  do await frame();
  while (
    !game.shadowRoot.querySelector('[part=frame]').lang.startsWith(lang) ||
    game.shadowRoot.getAnimations().length
  );
}
