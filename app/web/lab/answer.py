"""The view of a run: for each routine, its sentences, pictures, lines and sample table."""

from app.casino.routines.routine import Routine
from app.casino.rules.spots import Family
from app.casino.seats.names import computer_name
from app.casino.simulation.replay import Replay
from app.casino.simulation.simulation import LAB_TABLES, SampleRoll, Simulation, sample_table
from app.game.dice import SeededDice
from app.text.advice import findings
from app.text.advice.findings import Found
from app.text.wording import isolated
from app.web.lab.form import MOST_DICE, LabForm
from app.web.lab.pictures import Band, Histogram
from app.web.shared.charts import Curve, LineChart
from app.web.shared.reviews import reviewed

# Of the sample table: rolls, changes and decided bets, after which no further roll is shown. This
# bounds the size of the page, and the time to make it, whatever the routine.
MAX_ITEMS = 600


class Report:
    def __init__(
        self, form: LabForm, number: int, name: str, routine: Routine, run: Simulation
    ) -> None:
        """`number` is that of the routine's field."""
        (tally,), (playbook,) = run.tallies, run.playbooks
        self.number, self.name, self.routine, self.tables = number, name, routine, run.tables
        self.found = Found(name, tally, run.buy_in)
        families = {run.layout.spots[spot].family for spot in playbook.spots_bet}
        self.pays_a_fee = not families.isdisjoint({Family.BUY, Family.LAY})
        self.reviews = reviewed(form.texts[number - 1], run.layout, number, tally)
        self.lines, self.bands = tally.lines(routine), tally.bands()

        self.sample: list[SampleRoll] = []
        self.is_sample_cut, items = False, 0
        dice = form.rolls.data.dice if form.rolls.data else SeededDice(form.dice.data)
        for roll in sample_table(routine, run.layout, run.length, run.buy_in, dice):
            if items >= MAX_ITEMS:
                self.is_sample_cut = True
                break
            self.sample.append(roll)
            items += 1 + len(roll.throw.seats[0].nets) + len(roll.plan.changes if roll.plan else ())


class Answer:
    """It is kept for a while, so it holds no simulation, and nothing of the request."""

    def __init__(
        self,
        form: LabForm,
        routines: dict[int, Routine],
        runs: list[Simulation],
        replays: dict[int, Replay],
    ) -> None:
        """`routines` and `replays` are by the number of the field. Each has a simulation."""
        each = zip(routines.items(), _names(routines), runs, strict=True)
        self.reports = [Report(form, n, name, routine, run) for (n, routine), name, run in each]
        lines = [(report, line) for report in self.reports for line in report.reviews]
        self.notes = [(report, line, note) for report, line in lines for note in line.notes]
        found = [report.found for report in self.reports]
        self.is_rough = any(one.is_rough for one in found)
        self.cut_short = findings.cut_short(found, LAB_TABLES)
        self.running_short = findings.running_short(found)
        self.comparison = findings.comparison(found)
        self.length, self.buy_in, self.rules = form.length, form.buy_in_cents, form.rules
        self.session = findings.session_length(form.layout, form.length)
        self.other_dice = form.dice.data % MOST_DICE + 1

        self.replays = replays
        self.rolls_read = form.rolls.data.said_back(form.layout.come_out) if form.rolls.data else ""
        replayed = zip(self.reports, replays.values(), strict=False)
        courses = [Curve(report.name, replay.bankrolls) for report, replay in replayed]
        self.replay_chart = LineChart(courses) if courses else None

        drawn = [report for report in self.reports if not report.found.is_rough]
        all_nets, all_bands = [one.found.nets for one in drawn], [one.bands for one in drawn]
        self.pictures = [
            (one, Histogram(one.found.nets, all_nets), Band(one.bands, all_bands, form.length))
            for one in drawn
        ]


def replays_of(form: LabForm, routines: dict[int, Routine]) -> dict[int, Replay]:
    """There are none without a list of rolls. Raises `BadRolls`."""
    if not (listed := form.rolls.data):
        return {}
    return {
        number: listed.replayed(name, routine, form.layout, form.buy_in_cents)
        for (number, routine), name in zip(routines.items(), _names(routines), strict=True)
    }


def _names(routines: dict[int, Routine]) -> list[str]:
    """A name that an earlier routine has taken gets a number."""
    names: list[str] = []
    for number, routine in routines.items():
        unnamed = f"Routine {number}" if len(routines) > 1 else "Your routine"
        names.append(computer_name(routine.name or unnamed, names))
    return [isolated(name) for name in names]
