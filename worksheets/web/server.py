"""Listening: the teacher's app on this computer only, and the class's on a socket of its own."""

import socket
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from pathlib import Path
from threading import Thread

import ifaddr
import uvicorn
from platformdirs import user_data_path
from starlette.types import ASGIApp, Receive, Scope, Send

from worksheets.problems import Place, refusal
from worksheets.web.classes import Classes
from worksheets.web.exploring import Sharing
from worksheets.web.guard import Guard
from worksheets.web.library import Library
from worksheets.web.teacher import Teacher

_LOOPBACK = "127.0.0.1"
_MOST_CONNECTIONS = 1000


def network_addresses() -> list[IPv4Address]:
    """This computer's addresses on its networks, the likeliest for a classroom first."""
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [IPv4Address(ip) for ip in ips if isinstance(ip, str)]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    if not usable:
        hint = "Join the same Wi-Fi or network as the students' devices, and try again."
        raise refusal(Place("--share"), "this computer is not on a network", hint)
    # Containers and virtual machines mostly take their networks from 172.16/12.
    return sorted(usable, key=lambda each: (not each.is_private, each.packed[0] == 172))


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=_MOST_CONNECTIONS)
    except OSError as error:
        hint = f"If the app is already running, open http://{host}:{port}. Or give another --port."
        if host != _LOOPBACK:
            hint = "Give --address one of this computer's own addresses, or give another --port."
        reason = (error.strerror or "").partition(" (")[0]
        raise refusal(Place(f"{host}:{port}"), f"cannot listen here: {reason}", hint) from None
    # Without this, each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _link(listener: socket.socket) -> str:
    return "http://{}:{}".format(*listener.getsockname())


class App:
    """The app, listening. With an `address`, students reach the explorer there."""

    def __init__(
        self,
        port: int,
        address: IPv4Address | None = None,
        lessons: Sequence[Path] = (),
        classes: Path | None = None,
    ) -> None:
        if address and address.is_unspecified:
            hint = "Give this computer's address on the students' network, or leave it out."
            raise refusal(Place("--address"), f"students cannot open {address}", hint)
        library = Library(lessons)
        with ExitStack() as stack:
            hosts = [_LOOPBACK, *([str(address)] if address else [])]
            self._sockets = [stack.enter_context(_listen(host, port)) for host in hosts]
            stack.pop_all()
        own, *shared = self._sockets
        self.link = _link(own)
        self.class_link = _link(shared[0]) if shared else None
        sharing = Sharing(self.class_link) if self.class_link else None
        folder = classes or user_data_path("worksheets", appauthor=False) / "classes"
        teacher = Teacher(library, Classes(folder.absolute()), sharing).app()
        self._apps: dict[tuple[str, int], ASGIApp] = {
            own.getsockname(): Guard(teacher, (_LOOPBACK, "localhost"), own.getsockname()[1])
        }
        if sharing:
            host, port = shared[0].getsockname()
            self._apps[host, port] = Guard(sharing.app(), [host], port)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The socket that took the connection decides, and no header can change that.
        await self._apps[scope["server"]](scope, receive, send)

    def run(self, browse: bool) -> None:
        """Serve until Ctrl+C."""
        config = uvicorn.Config(
            self,
            access_log=False,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        if browse:
            Thread(target=webbrowser.open, args=[self.link], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run(self._sockets)
