"""The teacher's app: every page, and the requests that its scripts make."""

from typing import Any
from urllib.parse import urlencode

import segno
from pydantic import Base64Bytes, BaseModel, Field
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from worksheets import starter
from worksheets.explorer import spec_for
from worksheets.site import TITLES
from worksheets.web import jobs, replies
from worksheets.web.classes import Classes
from worksheets.web.exploring import Explorer, Sharing
from worksheets.web.library import Library
from worksheets.web.worker import Worker

MOST_BYTES = 8_000_000
# Seconds that one job may take.
BRIEF, LONG = 20, 120


class _ClassList(BaseModel):
    name: str = Field(max_length=255)
    data: Base64Bytes
    column: str | None = Field(None, max_length=255)


class _Named(BaseModel):
    name: str


class _Share(BaseModel):
    """Whether students may open the data of the lesson on screen; None leaves that as it is."""

    lesson_data: bool | None = None


class Teacher:
    def __init__(self, library: Library, classes: Classes, sharing: Sharing | None) -> None:
        self._library, self._classes, self._sharing = library, classes, sharing
        self._explorer, self._worker = Explorer(library.datasets, teacher=True), Worker()
        self._thumbnails: dict[str, bytes] = {}

    def app(self) -> Starlette:
        routes = [
            *self._explorer.routes(sharing=self._sharing),
            Route("/", self._home),
            Route("/print", self._print_page),
            Route("/key", self._key_page),
            Route("/write", self._write_page),
            Route("/thumbnail", self._thumbnail),
            Route("/api/print", self._print, methods=["POST"]),
            Route("/api/key", self._key, methods=["POST"]),
            Route("/api/class-list", self._class_list, methods=["POST"]),
            Route("/api/classes", self._saved_classes),
            Route("/api/forget", self._forget, methods=["POST"]),
            Route("/api/source", self._source),
            Route("/api/spec", self._spec),
            *[Route("/api/share", self._share, methods=["POST"])] * bool(self._sharing),
            replies.assets(),
        ]
        return replies.application(routes, MOST_BYTES, teacher=True)

    def _page(self, name: str, **values: Any) -> Response:
        return replies.page(name, teacher=True, library=self._library, titles=TITLES, **values)

    async def _home(self, _: Request) -> Response:
        return self._page("home")

    async def _key_page(self, _: Request) -> Response:
        return self._page("key")

    async def _write_page(self, _: Request) -> Response:
        return self._page("write")

    async def _print_page(self, request: Request) -> Response:
        name = request.query_params.get("lesson")
        lesson = self._library.find(name).lesson if name else None
        return self._page("print", lesson=lesson)

    async def _thumbnail(self, request: Request) -> Response:
        _, source, own = self._library.find(request.query_params.get("lesson", ""))
        if own or source not in self._thumbnails:
            self._thumbnails[source] = await self._worker.run(BRIEF, jobs.thumbnail, source)
        return Response(self._thumbnails[source], media_type="image/png")

    async def _print(self, request: Request) -> Response:
        order = jobs.Order.model_validate_json(await request.body())
        source = self._library.find(order.lesson).source if order.lesson else None
        seconds = LONG if order.students or order.versions else BRIEF
        reply = await self._worker.run(seconds, jobs.print_order, order, source, self._classes)
        return replies.data(reply)

    async def _key(self, request: Request) -> Response:
        lookup = jobs.Lookup.model_validate_json(await request.body())
        sources = [each.source for each in self._library.offered]
        return replies.data(await self._worker.run(LONG, jobs.find_key, lookup, sources))

    async def _class_list(self, request: Request) -> Response:
        sent = _ClassList.model_validate_json(await request.body())
        arguments = (sent.data, sent.name, sent.column)
        return replies.data(await self._worker.run(BRIEF, jobs.read_class_list, *arguments))

    def _saved_classes(self, _: Request) -> Response:
        return replies.data([each.model_dump(exclude_unset=True) for each in self._classes.saved()])

    async def _forget(self, request: Request) -> Response:
        name = _Named.model_validate_json(await request.body()).name
        await self._worker.run(BRIEF, self._classes.forget, name)
        return replies.data({})

    async def _source(self, request: Request) -> Response:
        if name := request.query_params.get("lesson"):
            text = await self._worker.run(BRIEF, starter.copy_of, self._library.find(name).source)
            return replies.data({"text": text})
        return replies.data({"text": starter.starter_text()})

    async def _spec(self, request: Request) -> Response:
        scene = self._explorer.scene(request)
        return replies.data({"text": spec_for(scene, self._explorer.star(request, scene))})

    async def _share(self, request: Request) -> Response:
        """Make the class link open the view in this request's query, if students may see it."""
        assert self._sharing
        sharing, dataset = self._sharing, self._explorer.scene(request).dataset
        wanted = _Share.model_validate_json(await request.body()).lesson_data
        is_lesson = dataset.id in self._library.datasets
        if is_lesson and wanted:
            sharing.lessons[dataset.id] = dataset
        elif wanted is False:
            sharing.lessons.pop(dataset.id, None)
        shared = not is_lesson or dataset.id in sharing.lessons
        sharing.view = urlencode(request.query_params) if shared else ""
        picture = segno.make_qr(sharing.link, error="m").svg_data_uri(scale=12, light="#fff")
        return replies.data({"qr": picture, "is_lesson": is_lesson, "shared": shared})
