import threading

import pytest

from fqg_gen.pack.folder import Staging
from tests.pack.conftest import build, run, tree, write_blueprints, write_pack

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")
pytestmark = pytest.mark.extra


def test_one_process_a_pool_and_a_cluster_that_loses_a_worker_agree(model, monkeypatch):
    names = write_blueprints(*(f"family-{number}" for number in range(8)), cases=5)
    write_pack({"blueprints": names, "per_family": 5, "limits": {"max_rows": 9}}, {"count": 4})
    build("--out", "one")
    run("build", "pack", "--out", "pool", "--jobs", 2)
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **options) as cluster:
        victim = next(iter(cluster.workers.values()))
        address = victim.worker_address
        store, once, lost = Staging.store, threading.Lock(), []

        def store_and_kill(self, text, key=None):
            worker = cluster.scheduler.workers.get(address)
            if worker and len(worker.processing) > 1 and once.acquire(blocking=False):
                lost.extend(worker.processing)
                psutil.Process(victim.pid).kill()
            return store(self, text, key)

        monkeypatch.setattr(Staging, "store", store_and_kill)
        run("build", "pack", "--out", "cluster", "--scheduler", cluster.scheduler_address)
        assert lost
        assert address not in cluster.scheduler.workers
    assert len(tree("one")) == 44 + 10 + 1 + 5  # Challenges, blueprints, manifest and schemas.
    assert tree("one") == tree("pool") == tree("cluster")
