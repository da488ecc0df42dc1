"""“Add a line”: a line that is put together from the lists of conditions and calls."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.casino.routines.targets import GROUPS, smallest_group_bet
from app.casino.rules.layout import Layout
from app.game.bets import DOLLAR
from app.text.advice.forms import CALLS, CONDITIONS, blanks, blanks_in
from app.text.routines import reading
from app.text.routines.parser import read_text
from app.text.wording import money
from app.web.lab.form import LabForm

_JOINS = {"and": "Both must hold", "or": "Either is enough"}


class Control(NamedTuple):
    name: str
    label: str
    value: str
    choices: dict[str, str] | None  # labels by value; None if it is typed
    example: str = ""  # the amount that it suggests


class NewLine:
    def __init__(self, form: LabForm) -> None:
        sent = form.sent
        # Each part is a condition or the call, and then its blanks.
        self.parts = [
            _part(_control(sent, "when", "When", "point on", CONDITIONS), form),
            _part(_control(sent, "and", "A second condition", "", {"": "None"} | CONDITIONS), form),
            _part(_control(sent, "what", "What", next(iter(CALLS)), CALLS), form),
        ]
        when, also, what = map(_words, self.parts)
        if also:
            self.parts[1].append(join := _control(sent, "join", "Of the two", "and", _JOINS))
            when = f"{when} {join.value} {also}"
        self.line = f"{when}: {what}"
        fields = {str(number): f"Routine {number}" for number in range(1, len(form.texts) + 1)}
        self.field = _control(sent, "into", "Add it to", str(len(fields)), fields)
        before = form.texts[int(self.field.value) - 1].rstrip()
        # So that a second press adds nothing, and an added series is not refused as a second one.
        self.is_there = before.rpartition("\n")[2] == self.line
        self.text = before if self.is_there else f"{before}\n{self.line}".lstrip("\n")

        controls = [control for part in self.parts for control in part]
        # The line can be added only once the player has seen every control.
        self.was_all_shown = all(_was_shown(control, sent) for control in controls)
        if empty := [one.label for one in controls if not (one.choices or one.value)]:
            self.reading, self.mistake = "", f"Fill in “{empty[0]}”."
        else:
            self.reading, self.mistake = _last_line(self.text, form.layout)


def _control(
    sent: MultiDict[str, str], name: str, label: str, default: str, choices: dict[str, str] | None
) -> Control:
    value = _tidy(sent.get(name, default))
    return Control(name, label, default if choices and value not in choices else value, choices)


def _part(chosen: Control, form: LabForm) -> list[Control]:
    """The list in which a form was chosen, and then a control for each blank in that form."""
    controls = [chosen]
    for name in blanks_in(chosen.value):
        label, example, choices = blanks(form.layout)[name]
        controls.append(_control(form.sent, f"{chosen.name}-{name}", label, example, choices))
    picked = (one.value.replace(" ", "-") for one in controls if one.choices)
    group = next((name for name in picked if name in GROUPS), "")
    for index, control in enumerate(controls):
        if control.name in ("what-amount", "what-steps"):
            controls[index] = _suggest(
                control, _example(chosen.value, group, form.layout), form.sent
            )

    is_series, has_its_own_except = "{steps}" in chosen.value, "except" in chosen.value
    if group and not (is_series or has_its_own_except):
        is_new_bet = "{amount} on" in chosen.value  # which can leave out only the point
        choices = {"": "Nothing", "except the point": "The point's number"}
        if not is_new_bet:
            choices |= {f"except {n}": f"The {n}" for n in GROUPS[group]}
        controls.append(_control(form.sent, "what-point", "Leave out", "", choices))
    return controls


def _example(call: str, group: str, layout: Layout) -> str:
    """A group takes only some totals, and is pressed or lowered by units."""
    is_series = "{steps}" in call
    if not group:
        return blanks(layout)["steps" if is_series else "amount"].example
    total = smallest_group_bet(group, layout).total
    if is_series:
        return "-".join(str(times * total // DOLLAR) for times in (1, 2, 4))
    return "2 units" if "by {amount}" in call else money(total)


def _suggest(amount: Control, example: str, sent: MultiDict[str, str]) -> Control:
    """Fills the field with the example, unless it holds something that the player typed."""
    is_typed = amount.name in sent and sent[amount.name] != sent.get("example")
    return amount._replace(value=amount.value if is_typed else example, example=example)


def _was_shown(control: Control, sent: MultiDict[str, str]) -> bool:
    return control.name in sent and _tidy(sent[control.name]) == control.value


def _tidy(typed: str) -> str:
    """Keeps typed text from breaking the line, or from starting a comment."""
    return " ".join(typed.replace("#", "").split())


def _words(part: list[Control]) -> str:
    values = {one.name.partition("-")[2]: one.value for one in part[1:]}
    for name in {"amount", "dollars"} & values.keys():
        if values[name].isdecimal():
            values[name] = f"${values[name]}"
    return f"{part[0].value.format(**values)} {values.get('point', '')}".strip()


def _last_line(text: str, layout: Layout) -> tuple[str, str]:
    """Its reading, or else its mistake."""
    rows, meanings, mistakes = read_text(text, layout)
    if faults := [one.sentence for one in mistakes if one.line in (len(rows), None)]:
        return "", faults[0]
    return reading.of_line(meanings[len(rows)], layout), ""
