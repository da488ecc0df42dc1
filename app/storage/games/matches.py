"""Keeps matches in the database. Of two saves made from the same step, only the first counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from app.game.context import Game
from app.game.rounds import Round
from app.storage.database.engines import for_reading
from app.storage.database.schema import games, rounds
from app.storage.formats.decoding import DamagedGame, decode_seed, encode
from app.storage.formats.match import dump_game, load_game, load_round
from app.storage.games.rows import GameRows, StoredGame, insert_game

LATEST_ROUNDS = 2  # the finished rounds that are loaded with a match, for its page to show

_ROWS = GameRows(games, rounds.c.game_id)
_LATEST = (
    sa.select(rounds.c.number, rounds.c.settled)
    .where(rounds.c.game_id == sa.bindparam("id"))
    .order_by(rounds.c.number.desc())
    .limit(LATEST_ROUNDS)
    .subquery()
)
_LOAD = (
    sa.select(*games.c["owner", "step", "seed", "phrase", "context"], _LATEST.c.settled)
    .outerjoin(_LATEST, sa.true())
    .where(games.c.id == sa.bindparam("id"))
    .where((games.c.owner == sa.bindparam("viewer")) | games.c.verdict.is_not(None))
    .order_by(_LATEST.c.number)
)


@dataclass
class StoredMatch(StoredGame):
    owner: str
    phrase: str
    game: Game
    last_finished: list[Round]  # at most `LATEST_ROUNDS`

    @property
    def latest(self) -> list[Round]:
        """The last finished rounds, and the one in play."""
        return [*self.last_finished, self.game.round] if self.game.round else self.last_finished

    @property
    def latest_round(self) -> Round | None:
        return self.latest[-1] if self.latest else None


class Matches:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)

    def create(self, owner: str, game: Game, game_id: str) -> None:
        """Store a new match, unless there is one with that id already."""
        context = dump_game(game)
        with self.engine.begin() as connection:
            insert_game(connection, games, game_id, owner=owner, phrase="", context=context)

    def load(self, game_id: str, viewer: str) -> StoredMatch | None:
        """The game, if `viewer` may see it: its owner always, and anyone once it is over."""
        with self.reader.connect() as connection:
            rows = connection.execute(_LOAD, {"id": game_id, "viewer": viewer}).all()
        if not rows:
            return None
        row = rows[0]
        game = load_game(row.context)
        if game.round and not game.round.player.throws:  # a wager is saved with its first roll
            raise DamagedGame("its round has no roll")
        texts = [one.settled for one in rows if one.settled is not None]
        first = max(1, game.rounds_played - LATEST_ROUNDS + 1)
        seed, finished = decode_seed(row.seed), _read_rounds(game, texts, first)
        return StoredMatch(game_id, row.step, seed, row.owner, row.phrase, game, finished)

    def save(self, match: StoredMatch, finished: Sequence[Round] = ()) -> bool:
        """Save a move and the rounds it finished, unless another move was saved first."""
        context = dump_game(match.game)
        columns = {"phrase": match.phrase, "context": context, "verdict": match.game.verdict}
        entries = {round_.number: encode(round_) for round_ in finished}
        with self.engine.begin() as connection:
            if not _ROWS.save(connection, match, entries, **columns):
                return False
        match.step += 1
        match.last_finished = [*match.last_finished, *finished][-LATEST_ROUNDS:]
        return True

    def rounds(self, match: StoredMatch, first: int = 1) -> list[Round]:
        """The rounds from `first` on, including one that is undecided."""
        with self.reader.connect() as connection:
            texts = _ROWS.entries(connection, match.id, first, match.game.rounds_played)
        finished, in_play = _read_rounds(match.game, texts, first), match.game.round
        return [*finished, in_play] if in_play and in_play.number >= first else finished

    def delete(self, game_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(games.delete().where(games.c.id == game_id))


def _read_rounds(game: Game, texts: Sequence[str], first: int) -> list[Round]:
    found = [load_round(text) for text in texts]
    if [round_.number for round_ in found] != list(range(first, game.rounds_played + 1)):
        raise DamagedGame("its finished rounds are not the ones that it counts")
    return found
