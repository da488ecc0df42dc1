"""A seat: a bankroll, and the bets that it has on the layout. All money is integer cents."""

from dataclasses import dataclass, field

from app.casino.history import Settlement
from app.casino.layout import SPOTS, fates
from app.casino.limits import BetsRefused, Limit, Reason
from app.casino.spots import Bets
from app.game.bets import DOLLAR, MIN_WAGER
from app.game.dice import ROLLS, Roll
from app.game.states import State


@dataclass
class Seat:
    name: str
    bankroll: int  # the buy-in plus all won and lost, so it includes the bets
    strategy: str | None = None  # None for a person
    phrase: str = ""
    bets: dict[str, int] = field(default_factory=dict)  # empty spots are left out
    working: bool = False
    cashed_out: bool = False

    def settle(self, roll: Roll, puck: State) -> Settlement:
        """Pay, take and move the bets for a roll made with the puck at `puck`."""
        settlement, self.bets = self._after(roll, puck)
        self.bankroll += settlement.net
        return settlement

    def preview(self, puck: State) -> dict[Roll, int]:
        """The net that each of the 36 rolls would bring."""
        return {roll: self._after(roll, puck)[0].net for roll in ROLLS}

    # Questions

    @property
    def is_person(self) -> bool:
        return self.strategy is None

    @property
    def is_broke(self) -> bool:
        return self.bankroll < MIN_WAGER

    @property
    def is_in(self) -> bool:
        return not (self.cashed_out or self.is_broke)

    @property
    def on_layout(self) -> int:
        return sum(self.bets.values())

    @property
    def rail(self) -> int:
        """The money that is free to bet."""
        return self.bankroll - self.on_layout

    # Moves

    def set_bets(self, wanted: Bets, puck: State) -> None:
        """Make each spot in `wanted` hold that total: all of them, or `BetsRefused` and none."""
        changes = {spot: total for spot, total in wanted.items() if total != self.bets.get(spot, 0)}
        if not changes:
            return
        bets = self.bets | changes
        refusals = {}
        for spot in changes:
            if limit := self._limit_passed(spot, bets, puck):
                refusals[spot] = limit
        # A bet that is over its own limit must not get the others blamed for the bankroll.
        if not refusals and sum(bets.values()) > self.bankroll:
            raised = [spot for spot, total in changes.items() if total > self.bets.get(spot, 0)]
            refusals = dict.fromkeys(raised, Limit(Reason.BANKROLL, self.bankroll))
        if refusals:
            raise BetsRefused(refusals)
        self.bets = {spot: total for spot, total in bets.items() if total}

    def take_down(self, puck: State) -> None:
        """Take down everything but the contract bets."""
        self.bets = {
            spot: stake
            for spot, stake in self.bets.items()
            if SPOTS[spot].limits(puck, {spot: stake}).low.cents
        }

    def _after(self, roll: Roll, puck: State) -> tuple[Settlement, dict[str, int]]:
        """What a roll would pay, and the bets that it would leave."""
        fate_at = fates(puck, roll, self.working)
        nets, left = {}, {}
        for spot, stake in self.bets.items():
            fate = fate_at[spot]
            if fate.pays is not None:
                nets[spot] = fate.net(stake)
            if fate.goes_to:
                left[fate.goes_to] = stake
        return Settlement(self.working, self.bets, nets), left

    def _limit_passed(self, spot: str, wanted: dict[str, int], puck: State) -> Limit | None:
        if spot not in SPOTS:
            return Limit(Reason.NO_SUCH_SPOT, 0)
        # The other spots count as wanted, so that a Don't bet can come down with its odds.
        low, high = SPOTS[spot].limits(puck, wanted | {spot: self.bets.get(spot, 0)})
        total = wanted[spot]
        if total < low.cents:
            return low
        if total > high.cents:
            return high
        return Limit(Reason.WHOLE_DOLLARS, DOLLAR) if total % DOLLAR else None
