from random import Random

from game.play.live_run import LiveRun
from game.world.floor_map import FloorMap
from game.world.grid.masks import tiles_of


def test_what_is_remembered_of_sight_is_what_a_resumed_run_would_work_out():
    world, random = LiveRun("shadows", quick=True).world, Random(0)
    ground = tiles_of(world.map.transparent)
    for _ in range(30):
        for eye in ground:
            world.map.view_from(eye)
        world.map.set_terrain(random.choice(ground), "rock")
        fresh = FloorMap(world.floor, world.content)
        assert [p for p in ground if (world.map.view_from(p) != fresh.view_from(p)).any()] == []
