"""Requests for the routes that take no crops."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, cycle
from typing import Any

from hpm_reid.service.access import G

from .conditions import GALLERY
from .load import Call, call
from .processes import Server
from .samples import CAMERA, Samples

SPARES = 128
"""How many things a route that uses them up is given."""

Supply = Callable[[], Iterable[Call]]


def supplies(server: Server, samples: Samples) -> Iterator[tuple[str, Supply]]:
    """Each route, and what prepares one cell's requests for it."""
    numbers = count()

    def post(path: str, **options: Any) -> Any:
        return server.http.post(path, **options).raise_for_status().json()

    def crops() -> list[str]:
        new = [
            {"embedding": vector, "identity": f"spare-{next(numbers)}"}
            for vector in samples.vectors[:SPARES]
        ]
        enrolled = post(f"{GALLERY}/crops", json={"crops": new, "camera": CAMERA})
        return [crop["id"] for crop in enrolled["crops"]]

    def identities() -> list[Any]:
        crops()
        page = server.http.get(
            f"{GALLERY}/identities", params={"containing": "spare-", "limit": SPARES}
        )
        return list(page.raise_for_status().json()["identities"])

    def pictured() -> list[str]:
        enrolled = post(f"{GALLERY}/crops", content=samples.files[0], params={"camera": CAMERA})
        return [enrolled["crops"][0]["id"]]

    def new_galleries() -> list[str]:
        return [f"spare-{next(numbers)}" for _ in range(SPARES)]

    def galleries() -> list[str]:
        return [post("/v1/galleries", json={"name": name})["name"] for name in new_galleries()]

    def each(
        route: str, make: Callable[[], Iterable[Any]], fields: Callable[[Any], Any] = lambda _: None
    ) -> tuple[str, Supply]:
        """A request for each thing made, which fills the path's last gap and may give the body."""
        method, template = route.split()

        def one(thing: Any) -> Call:
            own = thing["id"] if isinstance(thing, dict) else thing
            path = (
                template.format(gallery=own)
                if route == f"DELETE {G}"
                else template.replace(G, GALLERY).format(id=own)
            )
            return call(method, path, json=fields(thing))

        def supply() -> Iterable[Call]:
            calls = [*map(one, make())]
            return cycle(calls) if method in ("GET", "PATCH") else calls

        return route, supply

    plain = ["/health", "/ready", "/metrics", "/v1/audit", "/v1/galleries", G]
    plain += [f"{G}/{last}" for last in ("crops", "identities", "duplicates", "calibration")]
    yield from (each(f"GET {path}", lambda: [None]) for path in plain)
    yield each(f"GET {G}/crops/{{id}}", pictured)
    yield each(f"GET {G}/crops/{{id}}/image", pictured)
    yield each(f"GET {G}/crops/{{id}}/embedding", pictured)
    yield each(f"GET {G}/identities/{{id}}", identities)
    yield each(f"PATCH {G}", lambda: [299, 300], lambda seconds: {"track_seconds": seconds})
    yield each(f"PATCH {G}/crops/{{id}}", crops, lambda _: {"metadata": {"seen": True}})
    yield each(f"PATCH {G}/identities/{{id}}", identities, lambda it: {"name": f"{it['name']}-b"})
    yield each(f"POST {G}/move", crops, lambda crop: {"crop_id": crop, "identity": "moved"})
    yield each(
        f"POST {G}/identities/{{id}}/merge",
        lambda: _pairs(identities()),
        lambda it: {"identity_id": it["other"]},
    )
    yield each(f"POST {G}/erase", identities, lambda it: {"identity": it["name"]})
    yield each(f"DELETE {G}/crops/{{id}}", crops)
    yield each(f"DELETE {G}/identities/{{id}}", identities)
    yield each(f"DELETE {G}", galleries)
    yield each("POST /v1/galleries", new_galleries, lambda name: {"name": name})


def _pairs(identities: list[Any]) -> list[Any]:
    halves = zip(identities[::2], identities[1::2], strict=True)
    return [one | {"other": other["id"]} for one, other in halves]
