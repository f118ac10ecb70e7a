"""What every request must pass, and the headers that every response carries."""

import logging
from collections.abc import Collection
from traceback import format_tb

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = [
    (
        b"content-security-policy",
        # A PDF that a page prints is a blob, and the browser's viewer for it styles inline.
        b"default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        b"frame-src blob:; object-src blob:; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'self'",
    ),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_LOG = logging.getLogger("worksheets")


def without_message(error: BaseException) -> str:
    """A fault's type and place. Its message may quote a student's name, so it is left out."""
    return f"{type(error).__name__}\n{''.join(format_tb(error.__traceback__))}"


class FaultError(Exception):
    """A fault in this program, already described by `without_message`."""


class Guard:
    """Lets through only requests that name this server and come from its own pages.

    The Host check stops a site whose name is made to resolve here, and the Origin check stops
    any other site's forms and scripts.
    """

    def __init__(self, app: ASGIApp, names: Collection[str], port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    def _allows(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return (
            host in self._hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and (not elsewhere or headers.get("sec-fetch-dest") == "document")  # a followed link
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        app = self._app
        if not self._allows(Headers(scope=scope)):
            app = PlainTextResponse("Open the address that `worksheets serve` printed.", 403)
        try:
            await app(scope, receive, send_with_headers)
        except Exception as error:  # Starlette has sent its 500 by now
            told = str(error) if isinstance(error, FaultError) else without_message(error)
            _LOG.error("A request failed with %s", told)
