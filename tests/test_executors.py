"""Seeded work gives one result in this process, in a pool of processes and on a Dask cluster."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from dask.distributed import Client, LocalCluster

import cardkit
from cardkit import odds


@pytest.fixture(scope="module", params=["pool", "dask"])
def executor(request):
    if request.param == "pool":
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            yield pool
        return
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        yield client.get_executor()


def two_jacks():
    pack = cardkit.game("top_jack").pack
    return odds.chance(odds.at_least(2, of="J"), 5, pack, given=odds.at_least(1, of="J"))


def test_a_seed_keeps_its_result():
    mean = odds.simulate(lambda generator: generator.random() * 3, 1234, 5)
    assert mean.interval == pytest.approx((1.4297997108100962, 1.5269783613825543), abs=1e-12)
    assert two_jacks().simulate(777, 3).estimate == 99 / 777


def test_a_simulated_mean(executor):
    def trial(generator):
        return generator.random() * 3

    assert odds.simulate(trial, 1234, 5, executor=executor) == odds.simulate(trial, 1234, 5)


def test_a_simulated_chance(executor):
    assert two_jacks().simulate(777, 3, executor=executor) == two_jacks().simulate(777, 3)


def test_the_trials_run_elsewhere(executor):
    here = os.getpid()
    assert odds.simulate(lambda generator: os.getpid() != here, 4, executor=executor).estimate == 1


def test_a_tournament(executor):
    game = cardkit.game("gops", cards=5)

    def lowest(view, moves):
        return moves[0]

    here, there = (game.tournament(lowest, deals=12, seed=2, executor=each) for each in (None, executor))
    assert there._repr_html_() == here._repr_html_()
    assert there._repr_html_() != game.tournament(lowest, deals=12, seed=3)._repr_html_()


def test_a_survey(executor):
    game = cardkit.game("seven_gates")
    here, there = (
        game.survey(6, budget=300, compare={"draw": 3}, executor=each) for each in (None, executor)
    )
    assert there._repr_html_() == here._repr_html_()
    assert there._repr_html_() != game.survey(6, budget=300, compare={"draw": 3}, seed=7)._repr_html_()


@pytest.mark.parametrize("given", [4, "dask", ProcessPoolExecutor])
def test_what_is_not_an_executor_is_refused(given):
    with pytest.raises(cardkit.CardkitError, match="not an executor"):
        two_jacks().simulate(10, executor=given)
