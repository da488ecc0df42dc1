"""What the form's buttons do to its fields. None loses typed text without asking."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.text.advice.well_known import WELL_KNOWN
from app.web.lab.form import MAX_ROUTINES, LabForm, is_own
from app.web.lab.new_line import new_line
from app.web.shared.reviews import Swap
from app.web.shared.terms_form import with_ready_made


class Pick(NamedTuple):
    """Fills or removes one routine's field. The field after the last one is a new one."""

    number: int
    choice: str  # a key of `WELL_KNOWN`, "blank" or "remove"

    def loses_text(self, texts: list[str]) -> bool:
        return self.number <= len(texts) and is_own(texts[self.number - 1])

    def apply(self, texts: list[str]) -> None:
        text = WELL_KNOWN[self.choice].text if self.choice in WELL_KNOWN else ""
        stays = self.choice != "remove" or len(texts) == 1
        texts[self.number - 1 : self.number] = [text] if stays else []


PICKS = {
    f"{number} {choice}": Pick(number, choice)
    for number in range(1, MAX_ROUTINES + 1)
    for choice in (*WELL_KNOWN, "blank", "remove")
}


def edited(sent: MultiDict[str, str]) -> MultiDict[str, str]:
    """The fields as the pressed button leaves them.

    A button that would lose typed text stays among the fields, and the page then asks first.
    """
    fields = with_ready_made(sent)
    form = LabForm(fields)
    texts = list(form.texts)
    asked, confirmed = fields.pop("edit", ""), fields.pop("confirm", "")
    if pick := PICKS.get(confirmed or asked):
        if not confirmed and pick.loses_text(texts):
            fields["edit"] = asked
        else:
            pick.apply(texts)
    elif (swap := Swap.read(fields.pop("rewrite", ""))) and 0 < swap.field <= len(texts):
        texts[swap.field - 1] = swap.applied_to(texts[swap.field - 1])
    elif fields.get("line") == "add" and (new := new_line(form)).is_chosen and not new.mistake:
        texts[int(new.field.value) - 1], fields["line"] = new.text, "added"
    if texts != form.texts:
        fields.setlist("routine", texts)
    return fields
