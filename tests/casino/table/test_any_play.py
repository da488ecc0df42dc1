"""What holds after any moves at all, by any people, beside any computers."""

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.house import CHOICES, HouseRules
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import BetsMode
from app.casino.table.hosted import Move
from app.casino.table.readiness import SECONDS_BEFORE_SKIP, TableAction
from app.game.context import IllegalMove
from app.game.dice import ROLLS, FairDice
from app.game.states import Outcome
from app.records.formats import TableRecord, fairness_of, table_record
from app.records.verifier import check_table
from tests.casino.tables import SPOTS, Loaded, copied, cover_the_layout, hosting, seated

SEATS = st.integers(0, 5)
STAKES = st.sampled_from([0, 100, 500, 600, 10_00, 37_00, 1000_00, -100, 150])
MOVES = st.builds(
    Move,
    st.sampled_from(TableAction),
    st.dictionaries(st.sampled_from(list(SPOTS)), STAKES, max_size=3),
    st.none() | st.sampled_from(BetsMode),
    st.none() | st.sampled_from(["", "a", "b"]),
)


class AnyPlay(RuleBasedStateMachine):
    @initialize(
        people=st.integers(1, 3),
        computers=st.lists(st.sampled_from(list(STRATEGIES)), max_size=2),
        hands=st.integers(1, 4),
        buy_in=st.sampled_from([10_00, 37_00, 1000_00]),
        choices=st.fixed_dictionaries({k: st.sampled_from(v) for k, v in CHOICES.items()}),
        seed=st.binary(min_size=32, max_size=32),
    )
    def open_a_table(self, people, computers, hands, buy_in, choices, seed):
        layout = layout_for(HouseRules.chosen(choices))
        if "dont-pass" not in layout.spots:
            computers = [strategy for strategy in computers if strategy != "dont-odds"]
        buy_in = max(buy_in, layout.rules.minimum)
        self.table = seated(people, computers, hands_planned=hands, buy_in=buy_in, layout=layout)
        self.hosted, self.seed, self.history, self.now = hosting(self.table), seed, [], 0
        self.readiness = self.hosted.readiness

    def dice_for(self, phrase):
        return FairDice(self.seed, phrase)

    def person(self, number):
        people = [index for index, seat in enumerate(self.table.seats) if seat.is_person]
        return people[number % len(people)]

    def make(self, seat, move):
        self.history += self.hosted.move(seat, move, self.now, self.dice_for)

    @rule(number=SEATS, move=MOVES, seconds=st.sampled_from([1, SECONDS_BEFORE_SKIP]))
    def attempt(self, number, move, seconds):
        """A move is made whole or not at all."""
        self.now += seconds
        before = copied(self.hosted, self.table.layout)
        try:
            self.make(self.person(number), move)
        except IllegalMove:
            assert self.hosted == before

    @precondition(lambda self: not self.table.is_over)
    @rule(number=SEATS, dollars=st.integers(1, 30))
    def someone_bets_everywhere(self, number, dollars):
        if (seat := self.person(number)) in self.table.people_in:
            cover_the_layout(self.table, seat, lambda: dollars)

    @rule(number=SEATS, too_much=st.sampled_from([0, 100]))
    def someone_goes_all_in(self, number, too_much):
        seat = self.table.seats[self.person(number)]
        stake = seat.bets.get("field", 0) + seat.rail // 100 * 100 + too_much
        self.attempt(number, Move(TableAction.BET, {"field": stake}), 1)

    @rule(number=SEATS)
    def someone_rolls_without_the_others(self, number):
        self.attempt(number, Move(TableAction.ROLL), 1)
        self.attempt(number, Move(TableAction.SKIP), SECONDS_BEFORE_SKIP)

    @precondition(lambda self: self.readiness.waited_for)
    @rule()
    def everyone_rolls(self):
        for seat in self.readiness.waited_for:
            self.make(seat, Move())

    @precondition(lambda self: not self.table.is_over)
    @rule(number=SEATS)
    def the_preview_equals_the_payout_of_every_roll(self, number):
        seat = self.person(number)
        preview = self.table.seats[seat].preview(self.table.layout, self.table.situation)
        for roll in ROLLS:
            table = copied(self.table, self.table.layout)
            table.throw(Loaded(roll))
            assert table.seats[seat].bankroll - self.table.seats[seat].bankroll == preview[roll]

    @precondition(lambda self: not (self.table.is_over or self.table.is_full))
    @rule()
    def someone_joins(self):
        self.hosted.join(len(self.table.seats))

    @invariant()
    def a_bankroll_is_the_buy_in_plus_all_nets_and_covers_the_bets(self):
        for index, seat in enumerate(self.table.seats):
            nets = [throw.seats[index].net for throw in self.history if index < len(throw.seats)]
            assert seat.bankroll == self.table.buy_in + sum(nets)
            assert seat.bankroll >= seat.on_layout >= 0

    @invariant()
    def a_seven_out_decides_every_bet_that_is_on(self):
        for throw in self.history:
            if throw.outcome is Outcome.SEVEN_OUT:
                assert all(
                    set(seat.nets) == set(seat.bets)
                    for seat in throw.seats
                    if seat.mode is not BetsMode.OFF
                )

    @invariant()
    def only_people_who_are_in_are_ready_or_away_and_none_is_both(self):
        ready, away = set(self.readiness.ready), self.readiness.away
        assert ready | away <= set(self.table.people_in)
        assert not ready & away

    def teardown(self):
        """Any one person who is in can finish the table unaided, and its record then holds."""
        if not hasattr(self, "table"):
            return
        for _ in range(2000):
            if self.table.is_over:
                break
            seat, thrown = self.table.people_in[-1], self.table.rolls_thrown
            self.make(seat, Move())
            if self.table.rolls_thrown == thrown:
                self.now += SECONDS_BEFORE_SKIP
                self.make(seat, Move(TableAction.SKIP))
            assert self.table.rolls_thrown > thrown
        assert self.table.is_over
        fairness = fairness_of(self.table, self.seed, self.table.phrase)
        text = msgspec.json.encode(table_record(self.table, self.history, fairness))
        check_table(msgspec.json.decode(text, type=TableRecord))


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(settings.default, max_examples=50, stateful_step_count=40)
