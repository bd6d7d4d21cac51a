// Queues mixed frames for Web Audio, end to end, as an Emscripten library; see sink_web.c.
mergeInto(LibraryManager.library, {
  $speakers: {
    // In seconds. The lead grows each time that a slow frame lets the queue run out, and shrinks slowly.
    LEAST_LEAD: 0.04,
    MOST_LEAD: 0.2,
    LEAD_STEP: 0.02,
    LEAD_DECAY: 0.00001,
    SLACK: 0.05,
    GESTURES: ['keydown', 'mousedown', 'touchend'],
    lead: 0.04,
    rate: 0,
    context: null,
    end: 0, // the frame on the context's clock at which the queue ends; 0 at rest
    chunks: [],

    // A browser allows sound only from a gesture, and a phone takes it away again for a call.
    wake: function () {
      if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
      speakers.context = speakers.context || new AudioContext({ sampleRate: speakers.rate });
      if (speakers.context.state !== 'running') speakers.context.resume().catch(() => {});
    },

    followVisibility: function () {
      if (!speakers.context) return;
      (document.hidden ? speakers.context.suspend() : speakers.context.resume()).catch(() => {});
    },

    queued: function () {
      return speakers.end / speakers.rate - speakers.context.currentTime;
    },

    // All that one frame of the game wrote becomes one buffer.
    flush: function () {
      const context = speakers.context;
      const rate = speakers.rate;
      const chunks = speakers.chunks.splice(0);
      if (!context) return;
      const buffer = context.createBuffer(2, chunks.reduce((sum, chunk) => sum + chunk.length / 2, 0), rate);
      const left = buffer.getChannelData(0);
      const right = buffer.getChannelData(1);
      let frame = 0;
      for (const chunk of chunks) {
        for (let i = 0; i < chunk.length; i += 2, frame++) {
          left[frame] = chunk[i] / 32768;
          right[frame] = chunk[i + 1] / 32768;
        }
      }
      if (speakers.queued() <= 0) {
        if (speakers.end > 0) speakers.lead = Math.min(speakers.lead + speakers.LEAD_STEP, speakers.MOST_LEAD);
        speakers.end = Math.ceil((context.currentTime + speakers.lead) * rate);
      }
      speakers.lead = Math.max(speakers.lead - speakers.LEAD_DECAY, speakers.LEAST_LEAD);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(speakers.end / rate);
      speakers.end += frame;
    },
  },

  speakers_open__deps: ['$speakers'],
  speakers_open: function (rate) {
    if (!window.AudioContext) return false;
    speakers.rate = rate;
    if (navigator.audioSession) navigator.audioSession.type = 'playback'; // or an iPhone's silent switch mutes it
    speakers.GESTURES.forEach((type) => window.addEventListener(type, speakers.wake));
    document.addEventListener('visibilitychange', speakers.followVisibility);
    return true;
  },

  speakers_close__deps: ['$speakers'],
  speakers_close: function () {
    speakers.GESTURES.forEach((type) => window.removeEventListener(type, speakers.wake));
    if (speakers.context) speakers.context.close().catch(() => {});
    speakers.context = null;
  },

  speakers_are_on__deps: ['$speakers'],
  speakers_are_on: function () {
    return !!speakers.context && speakers.context.state === 'running';
  },

  // The two clocks drift apart. Mixing a tick more or less makes up for it with no break in the wave.
  speakers_appetite__deps: ['$speakers'],
  speakers_appetite: function () {
    const queued = speakers.queued();
    if (speakers.chunks.length > 0 || queued <= 0) return 1;
    return queued < speakers.lead / 2 ? 2 : queued > speakers.lead + speakers.SLACK ? 0 : 1;
  },

  speakers_write__deps: ['$speakers'],
  speakers_write: function (frames, count) {
    if (speakers.chunks.push(HEAP16.slice(frames >> 1, (frames >> 1) + 2 * count)) === 1) {
      queueMicrotask(speakers.flush);
    }
  },

  speakers_rest__deps: ['$speakers'],
  speakers_rest: function () {
    if (speakers.queued() <= 0) speakers.end = 0;
  },
});
