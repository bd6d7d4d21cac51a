// The canvas, its WebGL 2 context and the frame loop, as an Emscripten library; see page.h.
// The page around it gives Module.canvas, and hears of what the player should be told through Module.onState.
mergeInto(LibraryManager.library, {
  $page__deps: ['$GL'],
  $page: {
    context: 0,
    events: [],
    frame: null,
    touched: false,
    closing: false,
    lost: false,
    renewed: false,
    enteringFullscreen: false,

    tell: function (state) {
      if (Module['onState']) Module['onState'](state);
    },

    // A hidden page gets no more frames, and may be ended without a word, so the game has one now to save in.
    interrupt: function () {
      page.events.push({ kind: 'focus lost' });
      if (page.frame) page.frame();
    },

    watch: function (canvas) {
      canvas.addEventListener('webglcontextlost', (event) => {
        event.preventDefault(); // asks for it back
        page.lost = true;
        page.tell('lost');
        page.interrupt();
      });
      canvas.addEventListener('webglcontextrestored', () => {
        page.lost = false;
        page.renewed = true;
        page.tell('playing');
      });
      document.addEventListener('visibilitychange', () => {
        if (document.hidden) page.interrupt();
      });
      window.addEventListener('pagehide', (event) => {
        page.closing = !event.persisted;
        page.interrupt();
      });
    },
  },

  page_open__deps: ['$page', '$GL'],
  page_open: function () {
    page.context = GL.createContext(Module['canvas'], {
      majorVersion: 2,
      enableExtensionsByDefault: true,
      alpha: false,
      depth: false,
      antialias: false,
    });
    page.renewed = false;
    if (page.context === 0 || !GL.makeContextCurrent(page.context)) return false;
    // Metal and Direct3D take a `flat` output from a triangle's first vertex, and imitate GL's last one slowly.
    // Every such output is the same at all three.
    const provoking = GLctx.getExtension('WEBGL_provoking_vertex');
    if (provoking) provoking.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    return true;
  },

  page_close__deps: ['$page', '$GL'],
  page_close: function () {
    GL.deleteContext(page.context);
  },

  page_run__deps: ['$page'],
  page_run: function (callback, state) {
    const frame = {{{ makeDynCall('ii', 'callback') }}};
    page.frame = () => {
      const self = page.frame;
      page.frame = null; // and stays so if the frame throws
      if (frame(state)) page.frame = self;
      else if (!page.closing) page.tell('ended');
    };
    const loop = () => {
      if (page.frame) page.frame();
      if (page.frame) requestAnimationFrame(loop);
    };
    page.watch(Module['canvas']);
    requestAnimationFrame(() => {
      loop();
      if (page.frame && !page.lost) page.tell('playing');
    });
    throw 'unwind'; // Emscripten's way to leave main without ending the program
  },

  page_measure__deps: ['$page'],
  page_measure: function (out) {
    const canvas = Module['canvas'];
    const box = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(box.height * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const fullscreen = page.enteringFullscreen || !!document.fullscreenElement;
    HEAP32.set([width, height], out >> 2);
    HEAPF32[(out >> 2) + 2] = devicePixelRatio;
    HEAP32.set(
      [page.touched, document.hidden || page.lost, document.hasFocus(), fullscreen, page.closing, page.renewed],
      (out >> 2) + 3
    );
  },

  // A browser refuses unless a key or the screen has just been pressed; the state then stays as it was.
  page_set_fullscreen__deps: ['$page'],
  page_set_fullscreen: function (wanted) {
    const settle = () => (page.enteringFullscreen = false);
    if (wanted && document.fullscreenEnabled) {
      page.enteringFullscreen = true;
      document.documentElement.requestFullscreen({ navigationUI: 'hide' }).then(settle, settle);
    } else if (!wanted && document.fullscreenElement) {
      document.exitFullscreen().then(settle, settle);
    }
  },
});
