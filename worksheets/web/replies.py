"""Pages, assets and refusals, for the teacher's app and the students' alike."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from worksheets.problems import InputError, Place, Problem
from worksheets.site import PAGES, WEB
from worksheets.typefaces import Face, font_file

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_FONTS: dict[str, Face] = {"regular.ttf": "regular", "bold.ttf": "bold", "code.ttf": "code"}
NOT_STORED = {"cache-control": "no-store"}


def page(name: str, status: int = 200, /, **values: Any) -> Response:
    html = PAGES.get_template(f"{name}.html").render(page=name, **values)
    return HTMLResponse(html, status, NOT_STORED)


def data(content: object, status: int = 200) -> Response:
    return JSONResponse(content, status, NOT_STORED)


@cache
def _asset(name: str) -> bytes:
    if name in _FONTS:
        return font_file(_FONTS[name])
    return (WEB / "static" / name).read_bytes()


def assets(names: Collection[str] | None = None) -> Route:
    """Serves the fonts and these files, or all. A name is looked up, never used as a path."""
    known = {*_FONTS, *(names or (path.name for path in (WEB / "static").iterdir()))}

    async def asset(request: Request) -> Response:
        name = request.path_params["name"]
        if name not in known:
            raise HTTPException(404)
        kept = {"cache-control": "max-age=604800" if name in _FONTS else "no-cache"}
        return Response(_asset(name), headers=kept, media_type=_TYPES[PurePath(name).suffix])

    return Route("/static/{name}", asset)


def _explained(error: Exception) -> tuple[int, Sequence[Problem]]:
    nowhere, again = Place(""), "Start again from the first page."
    if isinstance(error, InputError):
        return 422, error.problems
    if isinstance(error, ValidationError):
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
        return 422, [Problem(nowhere, fault.lstrip(": "), again) for fault in faults]
    status = error.status_code if isinstance(error, HTTPException) else 400
    message = "there is no such page" if status == 404 else "this request cannot be used"
    return status, [Problem(nowhere, message, again)]


def application(routes: Sequence[Route], most_bytes: int, teacher: bool) -> Starlette:
    """An app that answers bad input with its problems: JSON for scripts, a page for people."""

    async def refuse(request: Request, error: Exception) -> Response:
        status, problems = _explained(error)
        if not request.url.path.startswith("/api/"):
            return page("problem", status, problems=problems, teacher=teacher)
        listed = [{**p.place._asdict(), "message": p.message, "hint": p.hint} for p in problems]
        return data({"problems": listed}, status)

    refused = (InputError, ValidationError, HTTPException, ClientDisconnect)
    return Starlette(
        routes=routes, exception_handlers=dict.fromkeys(refused, refuse), max_body_size=most_bytes
    )
