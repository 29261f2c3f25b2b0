"""A new seed whose run is unlike the last few."""

from collections.abc import Sequence

from game.dungeon.encounters.whole_floor import encounters_by_floor
from game.dungeon.regions import guardian_of, regions_of
from game.gm.creation import prize_of
from game.gm.encounters.threat import pick
from game.packs.content import Content
from game.play.seeds import random_seed

LAST_FEW = 3
_CANDIDATES = 12
_FOR_THE_KEEPER = 3


def fresh_seed(content: Content, mode_id: str, recent: Sequence[str]) -> str:
    """``recent`` has the latest first, which counts for most."""
    if not recent or mode_id not in content.modes:
        return random_seed()
    content = content.for_mode(mode_id)
    played = [_features(content, mode_id, seed) for seed in recent[:LAST_FEW]]

    def likeness(seed: str) -> float:
        features = _features(content, mode_id, seed)
        return sum(len(features & other) / age for age, other in enumerate(played, 1))

    return min((random_seed() for _ in range(_CANDIDATES)), key=likeness)


def _features(content: Content, mode_id: str, seed: str) -> set[object]:
    mode = content.modes[mode_id]
    keeper, threat = guardian_of(seed, mode, content), pick(seed, mode)
    floors = encounters_by_floor(seed, mode, content)
    return {
        *(("region", region.id) for region in regions_of(seed, mode, content)),
        *(("encounter", encounter.id) for floor in floors for encounter in floor),
        *(("keeper", keeper and keeper.id, n) for n in range(_FOR_THE_KEEPER)),
        ("prize", mode.prizes and prize_of(seed, mode)),
        ("threat", threat and threat.company),
    }
