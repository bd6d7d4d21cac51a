// Queues the page's keys, pointers and files for the window, as an Emscripten library; see page.h.
mergeInto(LibraryManager.library, {
  $input__deps: ['$page', '$visitors'],
  $input: {
    // In the order of page_event_kind.
    KINDS: ['key down', 'key up', 'legend', 'typed', 'pasted', 'mouse down', 'mouse move', 'mouse up', 'wheel',
            'touch down', 'touch move', 'touch up', 'touch cancel', 'focus lost', 'file'],
    // The codes that keyName cannot make controls.h's name of.
    ODD_KEYS: {
      Quote: 'apostrophe', Backquote: 'grave', IntlBackslash: 'world_1', ContextMenu: 'menu',
      MetaLeft: 'left_super', MetaRight: 'right_super',
    },
    listening: false,
    claimsShortcuts: false,
    hatAxes: {}, // by the pad's id

    // 'KeyW' is w, 'ShiftLeft' is left_shift, and 'Numpad4' is keypad_4.
    keyName: function (code) {
      return input.ODD_KEYS[code] || code
        .replace(/^(Key|Digit|Arrow)/, '')
        .replace(/^(.+)(Left|Right)$/, '$2$1')
        .replace(/^Numpad/, 'keypad_')
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase();
    },

    learn: function (code, typed) {
      if (Array.from(typed).length === 1) {
        page.events.push({ kind: 'legend', text: input.keyName(code), number: typed.codePointAt(0) });
      }
    },

    onKey: function (event) {
      if (page.lost || !page.frame) return; // the page speaks in the game's place, and its link needs the keys
      const down = event.type === 'keydown';
      const control = (event.ctrlKey || event.metaKey) && !event.altKey; // AltGr comes as Ctrl+Alt on Windows
      const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
      const claimed = input.claimsShortcuts && !event.altKey && !/^Key[LNRTW]$/.test(event.code);
      if ((plain && event.code !== 'F5') || claimed) event.preventDefault();
      if (down && !event.shiftKey && !event.altKey && !event.getModifierState('AltGraph')) {
        input.learn(event.code, event.key);
      }
      const key = { text: input.keyName(event.code), repeat: event.repeat, control, shift: event.shiftKey };
      page.events.push(Object.assign({ kind: down ? 'key down' : 'key up' }, key));
      if (down && event.metaKey) { // macOS reports no key's going up while Command is held
        page.events.push(Object.assign({ kind: 'key up' }, key));
      }
      if (down && !control && Array.from(event.key).length === 1) {
        page.events.push({ kind: 'typed', number: event.key.codePointAt(0) });
      }
    },

    pushAt: function (kind, place, more) {
      const canvas = Module['canvas'];
      const box = canvas.getBoundingClientRect();
      const x = (place.clientX - box.left) * canvas.width / box.width;
      const y = (place.clientY - box.top) * canvas.height / box.height;
      page.events.push(Object.assign({ kind, x, y }, more));
    },

    onMouse: function (kind, event) {
      if (kind === 'mouse down') page.touched = false;
      input.pushAt(kind, event, { number: event.button });
    },

    // Taking the event keeps the page from scrolling or zooming, and from imitating a mouse afterwards.
    onTouch: function (kind, event) {
      if (event.cancelable) event.preventDefault();
      page.touched = true;
      for (const touch of event.changedTouches) input.pushAt(kind, touch, { number: touch.identifier });
    },

    // A touchpad's pinch comes as a slow wheel with Ctrl.
    onWheel: function (event) {
      event.preventDefault();
      const notch = [event.ctrlKey ? 25 : 100, 3, 1][event.deltaMode];
      input.pushAt('wheel', event, { notches: -event.deltaY / notch });
    },

    listen: function (canvas) {
      const on = (target, type, handler) => target.addEventListener(type, handler, { passive: false });
      on(window, 'keydown', input.onKey);
      on(window, 'keyup', input.onKey);
      on(window, 'blur', () => page.events.push({ kind: 'focus lost' }));
      on(window, 'paste', (event) => page.events.push({ kind: 'pasted', text: event.clipboardData.getData('text') }));
      on(canvas, 'mousedown', (event) => input.onMouse('mouse down', event));
      on(window, 'mousemove', (event) => input.onMouse('mouse move', event));
      on(window, 'mouseup', (event) => input.onMouse('mouse up', event));
      on(canvas, 'contextmenu', (event) => event.preventDefault());
      on(canvas, 'wheel', input.onWheel);
      on(canvas, 'touchstart', (event) => {
        window.focus(); // inside another site's frame, the taken event does not bring it
        input.onTouch('touch down', event);
      });
      on(canvas, 'touchmove', (event) => input.onTouch('touch move', event));
      on(canvas, 'touchend', (event) => input.onTouch('touch up', event));
      on(canvas, 'touchcancel', (event) => input.onTouch('touch cancel', event));
      visitors.welcome((path) => page.events.push({ kind: 'file', text: path }));

      page.touched = matchMedia('(pointer: coarse)').matches;
      if (navigator.keyboard && navigator.keyboard.getLayoutMap) {
        navigator.keyboard.getLayoutMap().then((map) => map.forEach((typed, code) => input.learn(code, typed)), () => {});
      }
    },

    pads: function () {
      try {
        return navigator.getGamepads();
      } catch (refusal) { // by an insecure page, or a frame that was not allowed them
        return [];
      }
    },

    // A pad that the browser does not know may have its hat as an axis, which rests beyond 1 and has the eight
    // ways from -1 to 1, clockwise from up. Returns the hat's bits, and the axes with that one at rest.
    splitHat: function (pad) {
      const axes = Array.from(pad.axes);
      const resting = axes.findIndex((value) => value > 1.1);
      if (resting >= 0) input.hatAxes[pad.id] = resting;
      const index = input.hatAxes[pad.id];
      if (index === undefined) return { hat: 0, axes };
      const hat = [1, 3, 2, 6, 4, 12, 8, 9][Math.round((axes[index] + 1) * 3.5)] || 0;
      axes[index] = 0;
      return { hat, axes };
    },
  },

  page_listen__deps: ['$input'],
  page_listen: function () {
    if (!input.listening) input.listen(Module['canvas']);
    input.listening = true;
  },

  page_next_event__deps: ['$input'],
  page_next_event: function (out) {
    const event = page.events.shift();
    if (!event) return false;
    HEAP32.set([input.KINDS.indexOf(event.kind), event.number, event.repeat, event.control, event.shift], out >> 2);
    HEAPF32.set([event.x || 0, event.y || 0, event.notches || 0], (out >> 2) + 5);
    stringToUTF8(event.text || '', out + 32, 1024);
    return true;
  },

  page_read_pad__deps: ['$input'],
  page_read_pad: function (slot, out) {
    const HEAD = 6, BUTTONS = 32, AXES = 16; // words of a page_pad
    const pad = input.pads()[slot];
    if (!pad || !pad.connected) return false;
    // Chromium writes "Name (Vendor: 054c Product: 0ce6)", and the others "054c-0ce6-Name".
    const ids = /(?:Vendor: |^)([0-9a-f]{1,4})(?: Product: |-)([0-9a-f]{1,4})\b/.exec(pad.id) || ['', '0', '0'];
    const split = input.splitHat(pad);
    const buttons = Array.from(pad.buttons, (button) => button.value).slice(0, BUTTONS);
    const axes = split.axes.slice(0, AXES);
    const standard = pad.mapping === 'standard';
    HEAP32.set([standard, parseInt(ids[1], 16), parseInt(ids[2], 16), buttons.length, axes.length, split.hat], out >> 2);
    HEAPF32.set(buttons, (out >> 2) + HEAD);
    HEAPF32.set(axes, (out >> 2) + HEAD + BUTTONS);
    stringToUTF8(pad.id, out + 4 * (HEAD + BUTTONS + AXES), 128);
    return true;
  },

  page_claim_shortcuts__deps: ['$input'],
  page_claim_shortcuts: function (claimed) {
    input.claimsShortcuts = !!claimed;
  },

  // Where the clipboard is refused, the player gets the text in a box to copy from.
  page_copy: function (pointer) {
    const text = UTF8ToString(pointer);
    Promise.resolve().then(() => navigator.clipboard.writeText(text)).catch(() => prompt(document.title, text));
  },

  page_ask_to_paste__deps: ['$page'],
  page_ask_to_paste: function () {
    Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .catch(() => prompt(document.title))
      .then((text) => page.events.push({ kind: 'pasted', text }));
  },
});
