"""The view of a run: for each routine, its sentences, pictures, lines and sample table."""

from typing import NamedTuple

from flask import request

from app.casino.seats.names import computer_name
from app.casino.simulation.simulation import LAB_TABLES, sample_table
from app.game.dice import SeededDice
from app.text.table.house import placard
from app.text.wording import isolated
from app.web.lab import sentences
from app.web.lab.form import MOST_DICE, LabForm
from app.web.lab.lines import LineReport, Sample, line_reports, sample_view
from app.web.lab.links import link
from app.web.lab.pictures import Band, Histogram, bands, histograms
from app.web.lab.running import Run
from app.web.lab.sentences import Sentence


class Report(NamedTuple):
    number: int  # of its field
    name: str
    cost: Sentence
    chances: list[Sentence]
    idle_lines: str
    histogram: Histogram
    band: Band
    lines: list[LineReport]
    sample: Sample


class Answer(NamedTuple):
    reports: list[Report]
    comparison: str
    basis: str
    placard: list[str]
    other_dice: int
    link: str  # blank if it would be too long to open


def answer_view(run: Run, numbers: list[int], form: LabForm) -> Answer:
    simulation, tallies = run.simulation, run.simulation.tallies
    hands, buy_in = simulation.hands, simulation.buy_in
    names = _names(run, numbers)
    figures = [tally.figures() for tally in tallies]
    all_histograms = histograms([tally.nets for tally in tallies])
    all_bands = bands([tally.bands() for tally in tallies])

    reports = []
    for index, routine in enumerate(run.routines):
        lines = line_reports(routine, tallies[index])
        rolls = sample_table(routine, simulation.layout, hands, buy_in, SeededDice(run.seed))
        report = Report(
            number=numbers[index],
            name=names[index],
            cost=sentences.cost(figures[index]),
            chances=sentences.chances(figures[index], buy_in),
            idle_lines=sentences.idle_lines([line.number for line in lines if line.never_acted]),
            histogram=all_histograms[index],
            band=all_bands[index],
            lines=lines,
            sample=sample_view(routine, rolls, buy_in),
        )
        reports.append(report)
    address = link("lab.answer", form.carried)
    return Answer(
        reports,
        sentences.comparison(dict(zip(names, figures, strict=True))),
        sentences.basis(simulation.tables, LAB_TABLES, hands, buy_in, len(reports)),
        placard(simulation.layout.rules),
        form.dice.data % MOST_DICE + 1,
        address and f"{request.host_url.rstrip('/')}{address}#answer",
    )


def _names(run: Run, numbers: list[int]) -> list[str]:
    """No two are alike."""
    names: list[str] = []
    for number, routine in zip(numbers, run.routines, strict=True):
        names.append(computer_name(routine.name or f"Routine {number}", names))
    return [isolated(name) for name in names]
