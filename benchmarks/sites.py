"""Real sites to measure."""

from collections.abc import Iterator
from contextlib import contextmanager

from tests.operating.cluster import Cluster
from tests.services import running_services
from tests.site import Site, prepared_site


@contextmanager
def public_site(*, entries: int, web: int = 1, workers: int = 1, **env: str) -> Iterator[Cluster]:
    """Separate processes on a PostgreSQL and a Redis of their own, both with default settings."""
    with (
        running_services() as services,
        prepared_site(**services.env, **env) as site,
        Cluster(site) as cluster,
    ):
        fill_table(site, entries)
        cluster.start_all(web=web, workers=workers)
        yield cluster


def fill_table(site: Site, entries: int) -> None:
    site.manage("migrate")
    site.python(f"from benchmarks.table_rows import fill; fill({entries})")
