"""The view of a run: for each routine, its sentences, pictures, lines and sample table."""

from flask import request

from app.casino.routines.routine import Routine
from app.casino.rules.spots import Family
from app.casino.seats.names import computer_name
from app.casino.simulation.simulation import LAB_TABLES, SampleRoll, Simulation, sample_table
from app.game.dice import SeededDice
from app.text.advice import findings
from app.text.advice.findings import Found
from app.text.wording import isolated
from app.web.lab.form import MOST_DICE, LabForm
from app.web.lab.pictures import Band, Histogram
from app.web.shared.forms import link
from app.web.shared.reviews import reviewed

# Of the sample table: rolls, changes and decided bets, after which no further roll is shown. This
# bounds the size of the page, and the time to make it, whatever the routine.
MAX_ITEMS = 600


class Report:
    def __init__(
        self, form: LabForm, number: int, name: str, routine: Routine, run: Simulation
    ) -> None:
        """`number` is that of the routine's field."""
        (self.tally,), (playbook,) = run.tallies, run.playbooks
        self.number, self.name, self.routine, self.tables = number, name, routine, run.tables
        self.found = Found(name, self.tally, run.buy_in)
        families = {run.layout.spots[spot].family for spot in playbook.spots_bet}
        self.pays_commission = not families.isdisjoint({Family.BUY, Family.LAY})
        self.reviews = reviewed(form.texts[number - 1], run.layout, number, self.tally)
        self.lines = self.tally.lines(routine)

        self.sample: list[SampleRoll] = []
        self.is_sample_cut, items = False, 0
        dice = SeededDice(form.dice.data)
        for roll in sample_table(routine, run.layout, run.hands, run.buy_in, dice):
            if items >= MAX_ITEMS:
                self.is_sample_cut = True
                break
            self.sample.append(roll)
            items += 1 + len(roll.throw.seats[0].nets) + len(roll.plan.changes if roll.plan else ())


class Answer:
    def __init__(self, form: LabForm, routines: dict[int, Routine], runs: list[Simulation]) -> None:
        """`routines` are by the number of their field, and each has a simulation of its own."""
        each = zip(routines.items(), _names(routines), runs, strict=True)
        self.reports = [Report(form, n, name, routine, run) for (n, routine), name, run in each]
        self.notes = [
            (report, line, note)
            for report in self.reports
            for line in report.reviews
            for note in line.notes
        ]
        found = [report.found for report in self.reports]
        self.is_rough = any(one.is_rough for one in found)
        self.cut_short = findings.cut_short(found, LAB_TABLES)
        self.headline = findings.headline(found)
        self.hands, self.buy_in, self.rules = form.hands.data, form.buy_in_cents, form.rules
        self.length = findings.evening_length(form.layout, self.hands)
        self.other_dice = form.dice.data % MOST_DICE + 1
        address = link("lab.answer", form.carried)  # blank if it would be too long
        self.link = f"{request.host_url.rstrip('/')}{address}#answer" if address else ""

        drawn = [report for report in self.reports if not report.found.is_rough]
        all_nets = [report.tally.nets for report in drawn]
        all_bands = [report.tally.bands() for report in drawn]
        self.pictures = [
            (report, Histogram(nets, all_nets), Band(bands, all_bands))
            for report, nets, bands in zip(drawn, all_nets, all_bands, strict=True)
        ]


def _names(routines: dict[int, Routine]) -> list[str]:
    """A name that an earlier routine has taken gets a number."""
    names: list[str] = []
    for number, routine in routines.items():
        unnamed = f"Routine {number}" if len(routines) > 1 else "Your routine"
        names.append(computer_name(routine.name or unnamed, names))
    return [isolated(name) for name in names]
