"""On a cluster of two worker processes, on loopback."""

import json
import os
import pickle
import signal
import subprocess
import sys
import time

import pytest
from distributed import Client, LocalCluster
from distributed.comm import CommClosedError

import myomer
import myomer.dask

TERMS = {"runs": 8, "seed": 11}
FIGHTS = 8 * 6
# Quick, where the outcome is beside the point.
BRIEF = {"runs": 4, "duration": 1}


@pytest.fixture(scope="module")
def client():
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
    with cluster, Client(cluster, timeout=120) as client:
        yield client


@pytest.fixture(scope="module")
def designs(examples):
    return myomer.load_designs(*myomer.STOCK[:2], examples / "import")[:4]


@pytest.fixture(scope="module")
def expected(designs, program, tmp_path_factory):
    """What `myomer duel` prints, but for the paths of the files."""
    files = [tmp_path_factory.mktemp("designs") / "design.toml" for _ in designs]
    for file, design in zip(files, designs, strict=True):
        file.write_text(design.to_toml())
    [printed] = program("duel", *files, "--runs", TERMS["runs"], "--seed", TERMS["seed"])
    assert printed["runs"] == FIGHTS > printed["draws"]
    for standing in printed["designs"]:
        del standing["file"]
    return printed


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def entries(client):
    found = client.run(lambda dask_worker: [name for name in dask_worker.plugins if "myomer" in name])
    return [name for names in found.values() for name in names]


@pytest.mark.parametrize("victims", [1, 2])
def test_killed_workers_change_nothing(client, designs, expected, victims):
    client.wait_for_workers(2, timeout=120)
    doomed = list(client.run(os.getpid).values())[:victims]

    def kill(done, total):
        while doomed and 0 < done < total / 2:
            os.kill(doomed.pop(), signal.SIGKILL)

    # With both gone, only workers that join later can finish it.
    result = myomer.dask.round_robin(client, designs, batch_size=3, progress=kill, **TERMS)
    assert not doomed
    assert result == expected
    client.wait_for_workers(2, timeout=120)


def test_an_interrupted_run_resumes_with_what_is_missing(client, designs, expected, tmp_path, monkeypatch):
    checkpoint, counts = tmp_path / "league.jsonl", []

    def interrupt(done, total):
        counts.append(done)
        if done >= 12:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        myomer.dask.round_robin(
            client, designs, checkpoint=checkpoint, batch_size=4, progress=interrupt, **TERMS
        )
    assert entries(client) == []
    eventually(lambda: not client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)))

    batches, submit = [], client.submit
    monkeypatch.setattr(client, "submit", lambda *it, **key: batches.append(it[-2:]) or submit(*it, **key))
    assert myomer.dask.round_robin(client, designs, checkpoint=checkpoint, batch_size=5, **TERMS) == expected
    assert sum(stop - start for start, stop in batches) == FIGHTS - counts[-1]

    batches.clear()
    assert myomer.dask.round_robin(client, designs, checkpoint=checkpoint, **TERMS) == expected
    assert batches == []
    assert os.listdir(tmp_path) == [checkpoint.name]


def test_a_killed_client_leaves_a_checkpoint_that_resumes(client, designs, expected, tmp_path):
    checkpoint, counts = tmp_path / "league.jsonl", []
    script = """
import os, pickle, sys, time
import distributed, myomer.dask

address, designs, checkpoint, terms = pickle.load(sys.stdin.buffer)

def die_if_saved(done, total):
    if '"fights":[]' not in checkpoint.read_text():
        os._exit(9)
    time.sleep(0.2)

client = distributed.Client(address, timeout=120)
myomer.dask.round_robin(client, designs, checkpoint=checkpoint, batch_size=1, progress=die_if_saved, **terms)
"""
    job = pickle.dumps((client.scheduler.address, designs, checkpoint, TERMS))
    assert subprocess.run([sys.executable, "-c", script], input=job, timeout=300).returncode == 9
    for name in set(entries(client)):
        client.unregister_worker_plugin(name)
    result = myomer.dask.round_robin(
        client, designs, checkpoint=checkpoint, progress=lambda done, _: counts.append(done), **TERMS
    )
    assert 0 < counts[0] < FIGHTS
    assert result == expected


def test_a_worker_that_dies_while_the_designs_go_round_is_survived(client, monkeypatch):
    def lose_connection(*arguments, **options):
        monkeypatch.undo()
        raise CommClosedError

    monkeypatch.setattr(client, "register_plugin", lose_connection)
    assert myomer.dask.round_robin(client, myomer.STOCK[:2], **BRIEF).runs == 4


def test_a_precision_stops_where_one_machine_stops(client):
    terms = {"precision": 0.015, "duration": 1}
    result = myomer.dask.round_robin(client, myomer.STOCK[:2], **terms)
    assert result == myomer.round_robin(myomer.STOCK[:2], **terms)
    assert result.ending == "precision"
    assert result.runs > 100


def test_a_large_field_keeps_tasks_few_and_small(client, hawk, monkeypatch):
    field = [hawk.replace(name=f"Hawk {number}") for number in range(40)]
    sizes, in_flight, submit = [], [], client.submit

    def watched(*arguments, **options):
        sizes.append(len(pickle.dumps(arguments)))
        in_flight.append(len(client.futures))
        return submit(*arguments, **options)

    monkeypatch.setattr(client, "submit", watched)
    result = myomer.dask.round_robin(client, field, batch_size=20, runs=1, duration=1)
    assert result == myomer.round_robin(field, runs=1, duration=1)
    assert len(sizes) == 40 * 39 / 2 / 20
    assert max(sizes) < 200
    # A finished future is let go by the client's own thread, a moment later.
    assert max(in_flight) <= 8


@pytest.fixture
def finished(client, tmp_path):
    checkpoint = tmp_path / "duel.jsonl"
    myomer.dask.round_robin(client, myomer.STOCK[:2], checkpoint=checkpoint, **BRIEF)
    return checkpoint


def test_more_runs_extend_a_checkpoint_that_an_editor_saved(client, finished):
    finished.write_text(finished.read_text(), encoding="utf-8-sig", newline="\r\n")
    more, counts = BRIEF | {"runs": 6}, []
    result = myomer.dask.round_robin(
        client, myomer.STOCK[:2], checkpoint=finished, progress=lambda done, _: counts.append(done), **more
    )
    assert (counts[0], result) == (4, myomer.round_robin(myomer.STOCK[:2], **more))


def test_a_torn_or_foreign_checkpoint_is_refused_and_kept(client, finished, hawk):
    whole, pair = finished.read_bytes(), myomer.STOCK[:2]
    cases = [
        (whole[:-30], pair, {}, "cut off or damaged"),
        (whole[:30], pair, {}, "first line is damaged"),
        (b"", pair, {}, "not a Myomer checkpoint"),
        (json.dumps({"my": "notes"}).encode(), pair, {}, "not a Myomer checkpoint"),
        (whole.replace(b'"timeouts":4', b'"timeouts":3'), pair, {}, "checksum"),
        (whole.replace(b'"format": 1', b'"format": 2'), pair, {}, "format 2, which is newer"),
        (whole, pair, {"seed": 1}, "another contest"),
        (whole, pair[::-1], {}, "another contest"),
        (whole, [hawk.replace({"PPC/range": 901}), pair[1]], {}, "another contest"),
        (whole, pair, {"runs": 3}, "the contest only 3"),
    ]
    for content, designs, changes, cause in cases:
        finished.write_bytes(content)
        with pytest.raises(myomer.CheckpointError, match=cause):
            myomer.dask.round_robin(client, designs, checkpoint=finished, **BRIEF | changes)
        assert finished.read_bytes() == content


def test_a_failed_save_leaves_the_old_checkpoint(client, finished, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = finished.read_bytes()
    more = BRIEF | {"runs": 6, "progress": lambda *_: monkeypatch.setattr(os, "fsync", full)}
    with pytest.raises(OSError, match="cannot write the checkpoint: No space"):
        myomer.dask.round_robin(client, myomer.STOCK[:2], checkpoint=finished, **more)
    assert finished.read_bytes() == before
    assert os.listdir(finished.parent) == [finished.name]


def test_a_missing_folder_fails_before_any_fight(client, tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        myomer.dask.round_robin(client, myomer.STOCK, checkpoint=tmp_path / "nowhere/file", runs=10**8)


def test_without_dask_only_its_module_is_missing():
    script = "import sys; sys.modules['distributed'] = None; import myomer; print('core'); import myomer.dask"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "core\n"
    assert "myomer[dask]" in done.stderr.splitlines()[-1]
