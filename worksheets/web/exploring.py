"""The explorer's routes, and the app for students' devices, which has no others."""

import json
from collections.abc import Mapping
from functools import lru_cache

import anyio
import anyio.to_thread
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from worksheets.explorer import Dataset, Scene, Settings, problems, read_point
from worksheets.explorer.scene import MOST_K
from worksheets.lesson.clusters import POINTS_PER_CLASS, SPREADS
from worksheets.lesson.setup import Values
from worksheets.problems import Place, refusal
from worksheets.web import replies

_STUDENT_ASSETS = (
    *("base.css", "app.css", "controls.css", "desk.css", "explore.css", "icon.svg"),
    *("common.js", "explore.js", "plot.js"),
)
_LIMITS = {"k": MOST_K, "points": POINTS_PER_CLASS, "spread": SPREADS}
_scene = lru_cache(maxsize=256)(Scene)


@lru_cache(maxsize=128)
def _regions(scene: Scene) -> str:
    return json.dumps(scene.regions(), separators=(",", ":"))


class Explorer:
    """The explorer over its own problems and whatever `lessons` holds when it is asked."""

    def __init__(self, lessons: Mapping[str, Dataset], teacher: bool) -> None:
        self._lessons, self._teacher = lessons, teacher
        self._shading = anyio.CapacityLimiter(1)

    def scene(self, request: Request) -> Scene:
        settings = Settings.model_validate(dict(request.query_params))
        dataset = problems().get(settings.data) or self._lessons.get(settings.data)
        if not dataset:
            hint = "Choose other data" + ("." if self._teacher else ", or ask your teacher.")
            raise refusal(Place("link"), "this data is not offered here", hint)
        return _scene(dataset, settings)

    @staticmethod
    def star(request: Request, scene: Scene) -> Values:
        typed = request.query_params.get("star")
        return read_point(typed.split("_"), scene.dataset.features) if typed else scene.dataset.star

    def routes(self, **page_values: object) -> list[Route]:
        async def explore(_: Request) -> Response:
            offered = {"problems": problems().values(), "lessons": self._lessons.values()}
            return replies.page(
                "explore", teacher=self._teacher, limits=_LIMITS, **offered, **page_values
            )

        async def drawing(request: Request) -> Response:
            scene = self.scene(request)
            answer = scene.answer(self.star(request, scene))
            return replies.data({**scene.drawing(), "answer": answer})

        async def answer(request: Request) -> Response:
            scene = self.scene(request)
            return replies.data(scene.answer(self.star(request, scene)))

        async def regions(request: Request) -> Response:
            # In a thread, so that other people's stars keep moving meanwhile.
            scene = self.scene(request)
            raster = await anyio.to_thread.run_sync(_regions, scene, limiter=self._shading)
            return Response(raster, headers=replies.NOT_STORED, media_type="application/json")

        return [
            Route("/api/answer", answer),
            Route("/api/scene", drawing),
            Route("/api/regions", regions),
            Route("/explore", explore),
        ]


class Sharing:
    """What the teacher has given the class: the view that the link opens, and any lessons' data."""

    def __init__(self, link: str) -> None:
        self.link = link
        self.view = ""
        self.lessons: dict[str, Dataset] = {}

    def app(self) -> Starlette:
        async def start(_: Request) -> Response:
            return RedirectResponse(f"/explore?{self.view}".rstrip("?"), headers=replies.NOT_STORED)

        routes = Explorer(self.lessons, teacher=False).routes()
        routes += [Route("/", start), replies.assets(_STUDENT_ASSETS)]
        return replies.application(routes, most_bytes=0, teacher=False)
