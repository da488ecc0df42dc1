"""Keeps games in the database: load, and a save that only one of two rivals can win."""

import re
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from app import saved
from app.database import for_reading, games, rounds, schema
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import commitment
from app.game.rounds import Round
from app.record import Fairness
from app.saved import DamagedGame

ID_PATTERN = "[0-9a-f]{32}"
LATEST_ROUNDS = 3  # the finished rounds that are loaded with a game, for the table to show

# The statements of every roll are built once; building one costs more than running it.
_LATEST = (
    sa.select(rounds.c.number, rounds.c.settled)
    .where(rounds.c.game_id == sa.bindparam("id"))
    .order_by(rounds.c.number.desc())
    .limit(sa.literal_column(str(LATEST_ROUNDS)))
    .subquery()
)
_LOAD = (
    sa.select(
        games.c.owner,
        games.c.step,
        games.c.seed,
        games.c.phrase,
        games.c.context,
        _LATEST.c.settled,
    )
    .outerjoin(_LATEST, sa.true())
    .where(games.c.id == sa.bindparam("id"))
    .where((games.c.owner == sa.bindparam("viewer")) | games.c.verdict.is_not(None))
    .order_by(_LATEST.c.number)
)
_SAVE = games.update().where(
    games.c.id == sa.bindparam("game_id"), games.c.step == sa.bindparam("loaded_step")
)
_APPEND = rounds.insert()


@dataclass
class Match:
    """A stored game: the context, and what the row holds beside it."""

    id: str
    owner: str
    step: int  # counts the saves; a form made at another step is stale
    seed: bytes = field(repr=False)
    phrase: str
    game: Game
    latest: list[Round]  # as they were when it was loaded, the one in play included

    @property
    def latest_round(self) -> Round | None:
        return self.latest[-1] if self.latest else None

    @property
    def fairness(self) -> Fairness:
        """All that may leave the server about the dice."""
        seed = self.seed.hex() if self.game.is_over else None
        return Fairness(commitment(self.seed), self.phrase, seed)


class Listing(NamedTuple):
    id: str
    started: datetime
    game: Game | None  # None if it is damaged


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)

    def create(self, owner: str, game: Game) -> str:
        # The id is all that guards a finished game, so it must be beyond guessing.
        game_id, now = secrets.token_hex(16), time.time()
        row = {"id": game_id, "owner": owner, "step": 0, "seed": secrets.token_hex(32)}
        row |= {"phrase": "", "context": saved.dump_game(game)}
        with self.engine.begin() as connection:
            connection.execute(games.insert(), row | {"created_at": now, "updated_at": now})
        return game_id

    def load(self, game_id: str, viewer: str) -> Match | None:
        """The game, if `viewer` may see it: its owner always, and anyone once it is over."""
        with self.reader.connect() as connection:
            rows = connection.execute(_LOAD, {"id": game_id, "viewer": viewer}).all()
        if not rows:
            return None
        owner, step, seed, phrase, context, _ = rows[0]
        if not re.fullmatch("[0-9a-f]{64}", str(seed)):
            raise DamagedGame("its seed is not 64 hex digits")
        game = saved.load_game(context)
        if game.round and not game.round.player.throws:  # a wager is saved with its first roll
            raise DamagedGame("its round has no roll")
        texts = [row.settled for row in rows if row.settled is not None]
        first = max(1, game.rounds_played - LATEST_ROUNDS + 1)
        latest = _read_rounds(game, texts, first, game.rounds_planned)
        return Match(game_id, owner, step, bytes.fromhex(seed), phrase, game, latest)

    def save(self, match: Match, finished: Sequence[Round] = ()) -> bool:
        """Save a move and the rounds it finished, unless another move was saved first."""
        change = {
            "game_id": match.id,
            "loaded_step": match.step,
            "step": match.step + 1,
            "phrase": match.phrase,
            "context": saved.dump_game(match.game),
            "verdict": match.game.verdict,
            "updated_at": time.time(),
        }
        appended = [
            {"game_id": match.id, "number": round_.number, "settled": saved.dump_round(round_)}
            for round_ in finished
        ]
        with self.engine.begin() as connection:
            if connection.execute(_SAVE, change).rowcount == 0:
                return False
            if appended:
                connection.execute(_APPEND, appended)
        return True

    def rounds(self, match: Match, first: int = 1, last: int = MAX_ROUNDS) -> list[Round]:
        """Rounds `first` to `last`, as far as they go, including one that is undecided."""
        span = rounds.c.number.between(first, min(last, match.game.rounds_played))
        query = sa.select(rounds.c.settled).where(rounds.c.game_id == match.id, span)
        with self.reader.connect() as connection:
            texts = connection.scalars(query.order_by(rounds.c.number)).all()
        return _read_rounds(match.game, texts, first, last)

    def listings(self, owner: str, offset: int, limit: int) -> list[Listing]:
        """A browser's games, newest first."""
        query = _listings_of(owner).order_by(games.c.created_at.desc(), games.c.id)
        return self._list(query.offset(offset).limit(limit))

    def in_play(self, owner: str) -> Listing | None:
        """The unfinished game that the browser touched last."""
        query = _listings_of(owner).where(games.c.verdict.is_(None))
        return next(iter(self._list(query.order_by(games.c.updated_at.desc()).limit(1))), None)

    def verdicts(self, owner: str) -> Counter[str | None]:
        query = sa.select(games.c.verdict, sa.func.count()).where(games.c.owner == owner)
        with self.reader.connect() as connection:
            rows = connection.execute(query.group_by(games.c.verdict))
            return Counter({verdict: count for verdict, count in rows})  # noqa: C416

    def listing(self, game_id: str, owner: str) -> Listing | None:
        """Unlike `load`, this finds a damaged game too, so that it can be deleted."""
        return next(iter(self._list(_listings_of(owner).where(games.c.id == game_id))), None)

    def delete(self, game_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(games.delete().where(games.c.id == game_id))

    def prune(self, before: float) -> int:
        """Delete the games last touched before a time, and say how many there were."""
        untouched = games.c.updated_at < before
        with self.reader.connect() as connection:
            ids = connection.scalars(sa.select(games.c.id).where(untouched)).all()
        deleted, batch = 0, 100  # short transactions, so that play goes on meanwhile
        for start in range(0, len(ids), batch):
            chosen = games.c.id.in_(ids[start : start + batch])
            with self.engine.begin() as connection:
                deleted += connection.execute(games.delete().where(chosen, untouched)).rowcount
        return deleted

    def ping(self) -> None:
        with self.reader.connect() as connection:
            connection.execute(schema.select()).one()

    def _list(self, query: sa.Select[str, float, str]) -> list[Listing]:
        with self.reader.connect() as connection:
            rows = connection.execute(query).all()
        return [
            Listing(game_id, datetime.fromtimestamp(created_at, UTC), _readable(context))
            for game_id, created_at, context in rows
        ]


def _read_rounds(game: Game, texts: Sequence[str], first: int, last: int) -> list[Round]:
    found = [saved.load_round(text) for text in texts]
    if [round_.number for round_ in found] != list(range(first, min(last, game.rounds_played) + 1)):
        raise DamagedGame("its finished rounds are not the ones that it counts")
    if game.round and first <= game.round.number <= last:
        found.append(game.round)
    return found


def _listings_of(owner: str) -> sa.Select[str, float, str]:
    return sa.select(games.c.id, games.c.created_at, games.c.context).where(games.c.owner == owner)


def _readable(context: str) -> Game | None:
    try:
        return saved.load_game(context)
    except DamagedGame:
        return None
