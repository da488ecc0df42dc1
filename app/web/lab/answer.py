"""The view of a run: for each routine, its sentences, pictures, lines and sample table."""

from typing import NamedTuple

from flask import request

from app.casino.routines.routine import Routine
from app.casino.rules.spots import Family
from app.casino.seats.names import computer_name
from app.casino.simulation.simulation import LAB_TABLES, Simulation, sample_table
from app.game.dice import SeededDice
from app.text.advice import findings
from app.text.advice.findings import Found, Sentence
from app.text.advice.rounding import ROLLS_AN_HOUR, evening_length
from app.text.table.house import placard
from app.text.wording import count, isolated, money
from app.web.lab.form import MOST_DICE, LabForm
from app.web.lab.lines import LineReport, Sample, line_reports, sample_view
from app.web.lab.pictures import Band, Histogram, bands, histograms
from app.web.shared.forms import link
from app.web.shared.reviews import Remark, Reviewed, reviewed


class Report(NamedTuple):
    number: int  # of its field
    name: str
    tables: int
    evening: list[Sentence]
    bring: Sentence
    further: list[Sentence]
    pays_commission: bool
    margins: str
    reviews: list[Reviewed]
    lines: list[LineReport]
    sample: Sample


class Answer(NamedTuple):
    cut_short: str
    is_rough: bool
    notes: list[tuple[Report, Reviewed, Remark]]
    headline: list[str]
    evening: str
    reports: list[Report]
    pictures: list[tuple[Report, Histogram, Band]]  # of those that played enough tables
    placard: list[str]
    other_dice: int
    link: str  # blank if it would be too long


def answer_view(
    form: LabForm, routines: dict[int, Routine], simulations: list[Simulation]
) -> Answer:
    """`routines` are by the number of their field, and each has a simulation of its own."""
    hands, buy_in = form.hands.data, form.buy_in_cents
    tallies = [simulation.tallies[0] for simulation in simulations]
    named = zip(_names(routines), tallies, strict=True)
    found = [Found.of(name, tally, buy_in) for name, tally in named]
    reports = [
        _report(form, number, routines[number], simulation, one)
        for number, simulation, one in zip(routines, simulations, found, strict=True)
    ]
    drawn = [index for index, one in enumerate(found) if not one.is_rough]
    pictures = zip(
        [reports[index] for index in drawn],
        histograms([tallies[index].nets for index in drawn]),
        bands([tallies[index].bands() for index in drawn]),
        strict=True,
    )
    address = link("lab.answer", form.carried)
    return Answer(
        cut_short=findings.cut_short(found, LAB_TABLES),
        is_rough=len(drawn) < len(found),
        notes=[(one, line, note) for one in reports for line in one.reviews for note in line.notes],
        headline=findings.headline(found),
        evening=(
            f"An evening is {count(hands, 'hand')} with {money(buy_in)}: "
            f"about {evening_length(form.layout, hands)}, at {ROLLS_AN_HOUR} rolls an hour."
        ),
        reports=reports,
        pictures=list(pictures),
        placard=placard(form.rules),
        other_dice=form.dice.data % MOST_DICE + 1,
        link=f"{request.host_url.rstrip('/')}{address}#answer" if address else "",
    )


def _report(form: LabForm, number: int, routine: Routine, run: Simulation, found: Found) -> Report:
    rolls = sample_table(routine, run.layout, run.hands, run.buy_in, SeededDice(form.dice.data))
    families = {run.layout.spots[name].family for name in run.playbooks[0].spots_bet}
    reviews = reviewed(form.texts[number - 1], run.layout, number, run.tallies[0])
    return Report(
        number=number,
        name=found.name,
        tables=run.tables,
        evening=findings.evening(found),
        bring=findings.money_to_bring(found),
        further=list(findings.further(found)),
        pays_commission=not families.isdisjoint({Family.BUY, Family.LAY}),
        margins=findings.margins(found),
        reviews=reviews,
        lines=line_reports(routine, run.tallies[0], {one.number: one.reading for one in reviews}),
        sample=sample_view(routine, rolls, run.buy_in),
    )


def _names(routines: dict[int, Routine]) -> list[str]:
    """A name that an earlier routine has taken gets a number."""
    names: list[str] = []
    for number, routine in routines.items():
        unnamed = f"Routine {number}" if len(routines) > 1 else "Your routine"
        names.append(computer_name(routine.name or unnamed, names))
    return [isolated(name) for name in names]
