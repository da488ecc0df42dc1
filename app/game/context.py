"""The context of the State pattern.

`Game` never asks which state it is in. It hands each roll to its state, settles the bet
on the outcome, and adopts the state that comes back: see `Game.throw`.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from app.game.bets import DOLLAR, Bet, Line, computer_range
from app.game.dice import Dice
from app.game.rounds import Round, Shooter, Throw, Turn
from app.game.states import ComeOut, State

MAX_ROUNDS = 1_000  # of a match; a simulation may run for any number


class IllegalMove(Exception):
    """The rules do not allow that move now. The game is unchanged."""


class Action(StrEnum):
    """How far a move goes."""

    ROLL = "roll"
    FINISH_TURN = "finish-turn"
    FINISH_GAME = "finish-game"


class Verdict(StrEnum):
    """How a game ended for the player."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"
    ABANDONED = "abandoned"

    @classmethod
    def for_lead(cls, lead: int) -> "Verdict":
        return cls.WON if lead > 0 else cls.LOST if lead < 0 else cls.TIED


@dataclass
class Game:
    """A match. It keeps no finished rounds: each move returns the ones that it finishes."""

    rounds_planned: int
    state: State = field(default_factory=ComeOut)
    shooter: Shooter = Shooter.PLAYER
    round: Round | None = None  # None between rounds
    tallies: dict[Shooter, int] = field(default_factory=lambda: dict.fromkeys(Shooter, 0))
    rounds_played: int = 0
    rolls_thrown: int = 0
    abandoned: bool = False

    def throw(self, dice: Dice) -> None:
        """Throw the dice once, for whoever is shooting."""
        turn = self._round_in_play().turn(self.shooter)
        roll = dice.roll(self.rolls_thrown)

        outcome, next_state = self.state.handle(roll)  # the state says what the roll means
        turn.payout = turn.bet.settle(self.state, roll, outcome)  # before the point is gone
        self.state = next_state  # the only transition there is

        turn.throws.append(Throw(roll, outcome))
        self.rolls_thrown += 1
        if turn.payout:
            self.tallies[self.shooter] += turn.payout.net
        if outcome.ends_turn:
            self._pass_the_dice()

    # Questions

    @property
    def point(self) -> int:
        return self.state.point

    @property
    def is_over(self) -> bool:
        return self.abandoned or self.rounds_played == self.rounds_planned

    @property
    def awaits_wager(self) -> bool:
        return self.round is None and not self.is_over

    @property
    def lead(self) -> int:
        """How far the player is ahead: negative if behind."""
        return self.tallies[Shooter.PLAYER] - self.tallies[Shooter.COMPUTER]

    @property
    def verdict(self) -> Verdict | None:
        if not self.is_over:
            return None
        if self.abandoned:
            return Verdict.ABANDONED
        return Verdict.for_lead(self.lead)

    # The player's moves

    def play(self, bet: Bet, action: Action, dice: Dice) -> list[Round]:
        """One whole move: place `bet` or change its odds, then throw as far as `action` says."""
        if action not in list(Action):
            raise IllegalMove(f"there is no action {action!r}")
        if self.round is None:
            self._open_round(bet, dice)
        elif bet == self.round.player.bet.with_odds(bet.odds):
            self.set_odds(bet.odds)
        else:
            raise IllegalMove("only the odds may change during a turn")

        match action:
            case Action.ROLL:
                return self.roll(dice)
            case Action.FINISH_TURN:
                return self.finish_turn(dice)
            case Action.FINISH_GAME:
                return self.finish_game(dice)

    def give_up(self) -> None:
        if self.is_over:
            raise IllegalMove("the game is over")
        self.abandoned = True

    # The steps of a move

    def place_bet(self, wager: int, line: Line, dice: Dice) -> None:
        self._open_round(Bet(wager, line), dice)

    def set_odds(self, odds: int) -> None:
        """Set the player's odds to `odds` in all, whatever they were before."""
        turn = self._round_in_play().player
        if self.shooter is not Shooter.PLAYER:
            raise IllegalMove("the player's turn is decided")
        turn.bet = self._allowed(turn.bet.with_odds(odds))

    def roll(self, dice: Dice) -> list[Round]:
        """The Roll button: one `throw`, then the computer's turn if the player's is decided."""
        current = self._round_in_play()
        self.throw(dice)
        while self.shooter is Shooter.COMPUTER:
            self.throw(dice)
        return [] if self.round is current else [current]

    def finish_turn(self, dice: Dice) -> list[Round]:
        """Throw until the player's turn is decided, and then the computer's."""
        current = self._round_in_play()
        while self.round is current:
            self.throw(dice)
        return [current]

    def finish_game(self, dice: Dice) -> list[Round]:
        """Finish this turn, then every round left at the same wager and line, without odds."""
        bet = self._round_in_play().player.bet
        finished = self.finish_turn(dice)
        while not self.is_over:
            self.place_bet(bet.wager, bet.line, dice)
            finished += self.finish_turn(dice)
        return finished

    def _open_round(self, bet: Bet, dice: Dice) -> None:
        """Place the player's wager, and then the computer's."""
        if not self.awaits_wager:
            raise IllegalMove("no wager is due")
        turn, number = Turn(self._allowed(bet)), self.rounds_played + 1
        computers_bet = Bet(dice.wager(number, *computer_range(bet.wager)) * DOLLAR)
        self.round = Round(number, turn, Turn(computers_bet))

    def _pass_the_dice(self) -> None:
        if self.shooter is Shooter.PLAYER:
            self.shooter = Shooter.COMPUTER
        else:
            self.shooter = Shooter.PLAYER
            self.round = None
            self.rounds_played += 1

    def _round_in_play(self) -> Round:
        if self.round is None or self.abandoned:
            raise IllegalMove("no round is in play")
        return self.round

    def _allowed(self, bet: Bet) -> Bet:
        if not bet.is_allowed(self.state):
            raise IllegalMove("the table does not take that bet now")
        return bet
