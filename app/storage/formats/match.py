"""A match's context and its finished rounds, to and from the JSON that the store keeps."""

import msgspec

from app.game.context import MAX_ROUNDS, Game
from app.game.rounds import Round, Shooter, Turn
from app.game.states import STATES, ComeOut, State
from app.storage.formats.decoding import DamagedGame, decode, encode

FORMAT = 1


class _Context(msgspec.Struct):
    format: int  # covers the game's finished rounds too
    rounds_planned: int
    point: int
    shooter: Shooter
    round: Round | None
    tallies: dict[Shooter, int]
    rounds_played: int
    rolls_thrown: int
    abandoned: bool


def dump_game(game: Game) -> str:
    context = _Context(
        format=FORMAT,
        rounds_planned=game.rounds_planned,
        point=game.point,  # all there is to save of a state
        shooter=game.shooter,
        round=game.round,
        tallies=game.tallies,
        rounds_played=game.rounds_played,
        rolls_thrown=game.rolls_thrown,
        abandoned=game.abandoned,
    )
    return encode(context)


def load_game(text: str) -> Game:
    fields = msgspec.structs.asdict(decode(text, _Context, FORMAT))
    if (found := fields.pop("format")) != FORMAT:
        raise DamagedGame(f"no version has the format {found}")
    if (point := fields.pop("point")) not in STATES:
        raise DamagedGame(f"no state has the point {point}")
    game = Game(state=STATES[point], **fields)
    if not _is_possible(game):
        raise DamagedGame("no play leads to this position")
    return game


def load_round(text: str) -> Round:
    round_ = decode(text, Round, FORMAT)
    if not (_is_decided(round_.player) and _is_decided(round_.computer)):
        raise DamagedGame(f"round {round_.number} is not settled")
    return round_


def _is_decided(turn: Turn) -> bool:
    return bool(turn.throws and turn.payout)


def _is_possible(game: Game) -> bool:
    """Whether the fields, each of the right type, also agree with one another."""
    if not (
        0 <= game.rounds_played <= game.rounds_planned
        and 1 <= game.rounds_planned <= MAX_ROUNDS
        and game.rolls_thrown >= game.rounds_played * len(Shooter)
        and len(game.tallies) == len(Shooter)
    ):
        return False
    if game.round is None:
        return game.shooter is Shooter.PLAYER and game.state == ComeOut()
    turn = game.round.turn(game.shooter)
    return (
        game.round.number == game.rounds_played + 1 <= game.rounds_planned
        and (game.round.player.payout is None) == (game.shooter is Shooter.PLAYER)
        and game.round.computer.payout is None
        and turn.bet.is_allowed(game.state)
        and game.state == _state_after(turn)
    )


def _state_after(turn: Turn) -> State:
    state: State = ComeOut()
    for throw in turn.throws:
        _, state = state.handle(throw.roll)
    return state
