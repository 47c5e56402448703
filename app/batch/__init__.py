"""Analyses many sources, on local processes or a Dask cluster, and resumes where it stopped."""

from pathlib import Path

from app.batch.finding import Found, find_sources
from app.batch.job import Folders, Job, run_job
from app.batch.ledger import SUMMARY, Ledger
from app.batch.summary import Outcome
from app.batch.workers import Workers
from app.errors import USER_ERRORS
from app.options import PipelineOptions
from app.terminal import Terminal
from perception.reporting import Reporter
from recordings.outputs.staging import check_outputs, remove_partials

__all__ = ["SUMMARY", "Folders", "Workers", "analyze_all", "find_sources"]


def analyze_all(
    sources: list[Found],
    folders: Folders,
    options: PipelineOptions,
    workers: Workers,
    terminal: Terminal,
) -> list[Outcome]:
    """One outcome for each source, in order. The summary is written however this ends."""
    options.camera_for(None, Reporter())  # a mistake in the options is said once, not for each
    inputs = [*(Path(each.source) for each in sources), *options.files]
    _check(sources, folders, inputs)
    ledger = Ledger(folders.results, terminal)
    with ledger.claiming(sources) as named:
        if named != sources:
            _check(named, folders, inputs)

    outcomes = {each.name: Outcome.of(each, "pending") for each in named}
    try:
        jobs = []
        for found in named:
            try:
                jobs.append(Job.plan(found, folders, options))
            except USER_ERRORS as error:
                outcomes[found.name] = Outcome.of(found, "failed", error=str(error))
                terminal.notice(str(error))
        with workers.map(run_job, jobs) as finished:
            for job, future in terminal.track(finished, "Analysing", len(jobs)):
                if death := future.exception():
                    outcome = Outcome.of(job.found, "failed", error=_explain(job, death))
                else:
                    outcome = future.result()
                outcomes[job.found.name] = outcome
                terminal.notice(outcome.report)
    finally:
        ledger.record(outcomes.values())
        done = (name for name, outcome in outcomes.items() if outcome.results)
        remove_partials({path for name in done for path in folders.outputs(name).files})
    return list(outcomes.values())


def _check(sources: list[Found], folders: Folders, inputs: list[Path]) -> None:
    outputs = (path for each in sources for path in folders.of(each.name))
    check_outputs([folders.results / SUMMARY, *outputs], inputs)


def _explain(job: Job, error: BaseException) -> str:
    return f"Cannot analyse {job.found.source}: its worker stopped ({type(error).__name__})."
