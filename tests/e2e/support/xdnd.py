"""Drops files on a window as a file manager does, by the XDND protocol."""

import ctypes
from collections.abc import Sequence
from ctypes import Structure, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from pathlib import Path

from support.harness import wait_until

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33
XDND_VERSION = 5


def event_type(*fields):
    header = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p)]
    padding = [("padding", c_long * 24)]  # Xlib copies a whole XEvent
    return type("Event", (Structure,), {"_fields_": [*header, *fields, *padding]})


def ids(names):
    return [(name, c_ulong) for name in names.split()]


Message = event_type(*ids("window message_type"), ("format", c_int), ("data", c_long * 5))
Request = event_type(*ids("owner requestor selection target property time"))
Notice = event_type(*ids("requestor selection target property time"))


class DragSource:
    def __init__(self, display: str) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = c_void_p
        self.display = c_void_p(self.xlib.XOpenDisplay(display.encode()))
        assert self.display, f"cannot open {display}"
        self.window = self.call("XCreateSimpleWindow", self.call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)

    def call(self, name: str, *arguments: object) -> int:
        return getattr(self.xlib, name)(self.display, *(c_long(a) if isinstance(a, int) else a for a in arguments))

    def atom(self, name: str) -> int:
        return self.call("XInternAtom", c_char_p(name.encode()), 0)

    def send(self, target: int, name: str, *data: int) -> None:
        message = Message(CLIENT_MESSAGE, window=target, message_type=self.atom(name), format=32)
        message.data[: 1 + len(data)] = [self.window, *data]
        self.call("XSendEvent", target, 0, 0, byref(message))

    def hand_over(self, request: Structure, uris: bytes) -> None:
        self.call("XChangeProperty", request.requestor, request.property, request.target, 8, 0, uris, len(uris))
        same = {name: getattr(request, name) for name in ("requestor", "selection", "target", "property", "time")}
        self.call("XSendEvent", request.requestor, 0, 0, byref(Notice(SELECTION_NOTIFY, **same)))

    def serve(self, uris: bytes) -> bool:
        """Whether the target has said that it is finished."""
        while self.call("XPending"):
            event = Message()
            self.call("XNextEvent", byref(event))
            if event.type == SELECTION_REQUEST:
                self.hand_over(Request.from_buffer(event), uris)
            elif event.type == CLIENT_MESSAGE and event.message_type == self.atom("XdndFinished"):
                return True
        return False


def drop_files(display: str, window: int, paths: Sequence[Path]) -> None:
    source = DragSource(display)
    try:
        source.call("XSetSelectionOwner", source.atom("XdndSelection"), source.window, 0)
        source.send(window, "XdndEnter", XDND_VERSION << 24, source.atom("text/uri-list"))
        source.send(window, "XdndPosition", 0, 20 << 16 | 20, 0, source.atom("XdndActionCopy"))
        source.send(window, "XdndDrop")
        uris = "".join(f"{path.absolute().as_uri()}\r\n" for path in paths).encode()
        wait_until(lambda: source.serve(uris), lambda: "the window to take the drop")
    finally:
        source.call("XCloseDisplay")
