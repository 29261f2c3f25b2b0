from game import load_packs
from game.world.traits import Traits


def traits(*names):
    return Traits.of([load_packs().conditions[name] for name in names])


def test_the_brightest_light_and_the_keenest_sense_count_and_not_their_sums():
    assert traits("aglow", "painted").light == 4
    assert traits("sharp-eared", "canary").senses == 7


def test_a_stacked_condition_counts_each_time_and_is_listed_once():
    stacked = traits("weakened", "weakened")
    assert (stacked.strength, [x.id for x in stacked.conditions]) == (-2, ["weakened"])
