// HTTP calls and streams, as an Emscripten library; see http_web.c and stream_web.c.
/* global network, fetches, sockets */
mergeInto(LibraryManager.library, {
  $network: {
    // In the order of net_failure.
    FAILURES: ['broke off', 'no library', 'no such host', 'no connection', 'not secure', 'timed out', 'too long',
      'unexplained', 'mixed content'],

    // Why a connection could not be made, as far as a page can tell.
    causeFor: function (url) {
      const isPlain = /^(http|ws):/.test(url);
      const isLoopback = /^\w+:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/i.test(url);
      return location.protocol === 'https:' && isPlain && !isLoopback ? 'mixed content' : 'unexplained';
    },
  },

  $fetches__deps: ['$network'],
  $fetches: {
    calls: {},

    stop: function (call, failure) {
      if (call.status < 0) Object.assign(call, { status: 0, failure });
      clearTimeout(call.timer);
      call.control.abort();
    },

    perform: async function (call, url, options, limit) {
      const response = await fetch(url, options);
      call.failure = 'broke off';
      call.etag = response.headers.get('ETag') || '';
      const reader = response.body && response.body.getReader();
      for (let piece; reader && !(piece = await reader.read()).done;) {
        call.size += piece.value.length;
        if (call.size > limit) return fetches.stop(call, 'too long');
        call.pieces.push(piece.value);
      }
      clearTimeout(call.timer);
      call.status = response.status;
    },
  },

  fetch_begin__deps: ['$fetches', '$network'],
  fetch_begin: function (id, method, address, headers, body, size, limit, seconds) {
    const url = UTF8ToString(address);
    const call = { status: -1, failure: network.causeFor(url), pieces: [], size: 0, control: new AbortController() };
    const options = {
      method: UTF8ToString(method),
      headers: UTF8ToString(headers).split('\n').filter(Boolean).map((line) => /^(.*?): (.*)/.exec(line).slice(1)),
      body: size > 0 ? HEAPU8.slice(body, body + size) : null,
      signal: call.control.signal,
      cache: 'no-store',
      credentials: 'omit',
      redirect: 'error',
      referrerPolicy: 'no-referrer',
    };
    fetches.calls[id] = call;
    call.timer = setTimeout(() => fetches.stop(call, 'timed out'), seconds * 1000);
    fetches.perform(call, url, options, limit).catch(() => fetches.stop(call, call.failure));
  },

  fetch_status__deps: ['$fetches'],
  fetch_status: function (id) {
    return fetches.calls[id].status;
  },

  fetch_failure__deps: ['$fetches', '$network'],
  fetch_failure: function (id) {
    return network.FAILURES.indexOf(fetches.calls[id].failure);
  },

  fetch_size__deps: ['$fetches'],
  fetch_size: function (id) {
    return fetches.calls[id].size;
  },

  fetch_copy__deps: ['$fetches'],
  fetch_copy: function (id, body, etag, capacity) {
    const call = fetches.calls[id];
    for (const piece of call.pieces) {
      HEAPU8.set(piece, body);
      body += piece.length;
    }
    stringToUTF8(call.etag, etag, capacity);
  },

  fetch_end__deps: ['$fetches'],
  fetch_end: function (id) {
    fetches.stop(fetches.calls[id], 'broke off');
    delete fetches.calls[id];
  },

  $sockets: {
    PHASES: ['opening', 'open', 'ended'], // in the order of stream_phase
    // A WebSocket cannot be told to wait, so there is room for a long burst. One that outgrows it is ended.
    MOST_UNREAD: 8 << 20,
    MOST_UNSENT: 128 << 10,
    streams: {},
    lastId: 0,

    end: function (stream) {
      stream.phase = 'ended';
      if (stream.socket) stream.socket.close();
    },

    receive: function (stream, message) {
      const LINE_END = 10;
      const bytes = typeof message === 'string' ? new TextEncoder().encode(message) : new Uint8Array(message);
      if (stream.size + bytes.length >= sockets.MOST_UNREAD) return sockets.end(stream);
      stream.unread.set(bytes, stream.size);
      stream.size += bytes.length;
      if (bytes[bytes.length - 1] !== LINE_END) stream.unread[stream.size++] = LINE_END;
    },

    sendLines: function (stream) {
      if (stream.phase !== 'open') return;
      const lines = stream.unsent.split(/\r?\n/);
      stream.unsent = lines.pop();
      for (const line of lines) stream.socket.send(line);
    },

    connect: function (stream, url) {
      stream.socket = Object.assign(new WebSocket(url), {
        binaryType: 'arraybuffer',
        onmessage: (event) => sockets.receive(stream, event.data),
        onclose: () => (stream.phase = 'ended'),
        onopen: () => {
          Object.assign(stream, { phase: 'open', failure: 'broke off', unread: new Uint8Array(sockets.MOST_UNREAD) });
          sockets.sendLines(stream);
        },
      });
    },
  },

  socket_open__deps: ['$sockets', '$network'],
  socket_open: function (address) {
    const url = UTF8ToString(address);
    const stream = { phase: 'opening', failure: network.causeFor(url), size: 0, unsent: '' };
    try {
      sockets.connect(stream, url);
    } catch (refusal) { // of an address that this page may not use
      sockets.end(stream);
    }
    sockets.streams[++sockets.lastId] = stream;
    return sockets.lastId;
  },

  stream_phase_of__deps: ['$sockets'],
  stream_phase_of: function (id) {
    const stream = sockets.streams[id];
    return sockets.PHASES.indexOf(stream.size > 0 ? 'open' : stream.phase);
  },

  stream_failure__deps: ['$sockets', '$network'],
  stream_failure: function (id) {
    return network.FAILURES.indexOf(sockets.streams[id].failure);
  },

  stream_read__deps: ['$sockets'],
  stream_read: function (id, bytes, most) {
    const stream = sockets.streams[id];
    const count = Math.min(stream.size, most);
    if (count === 0) return 0;
    HEAPU8.set(stream.unread.subarray(0, count), bytes);
    stream.unread.copyWithin(0, count, stream.size);
    stream.size -= count;
    return count;
  },

  stream_write__deps: ['$sockets'],
  stream_write: function (id, text) {
    const stream = sockets.streams[id];
    const unsent = stream.unsent + UTF8ToString(text);
    if (unsent.length + (stream.socket ? stream.socket.bufferedAmount : 0) > sockets.MOST_UNSENT) return false;
    stream.unsent = unsent;
    sockets.sendLines(stream);
    return true;
  },

  stream_close__deps: ['$sockets'],
  stream_close: function (id) {
    if (id) sockets.end(sockets.streams[id]);
    delete sockets.streams[id];
  },
});
